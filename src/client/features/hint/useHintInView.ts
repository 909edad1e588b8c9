import { useEffect, type RefObject } from 'react'
import { useAppSelector } from '../../app/hooks'
import type { CameraHandle } from '../../scene/contract'
import { hintedHexes } from './hintedHexes'

/** Brings the place that a new hint points at into view. */
export function useHintInView(camera: RefObject<CameraHandle | null>): void {
  const hint = useAppSelector((state) => state.control.hint)
  useEffect(() => {
    const [at] = hint ? hintedHexes(hint.command) : []
    if (at) camera.current?.reveal(at)
  }, [camera, hint])
}
