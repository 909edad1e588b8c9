import { useEffect, type RefObject } from 'react'
import { treasureOf } from '../../../rules/keeper/keeper'
import { useAppSelector } from '../../app/hooks'
import type { CameraHandle } from '../../scene/contract'
import { selectRun } from '../run/runSelectors'

/** Taking the keeper in hand shows where the treasure is, while there is one. */
export function useTreasureInView(camera: RefObject<CameraHandle | null>): void {
  const sought = useAppSelector((state) =>
    state.control.tool.type === 'keeper' ? treasureOf(selectRun(state).board) : undefined,
  )
  useEffect(() => {
    if (sought) camera.current?.reveal(sought)
  }, [camera, sought])
}
