import { useRef, type ReactNode } from 'react'
import { useLocation } from 'wouter'
import { useAppSelector } from '../../app/hooks'
import { PATHS } from '../../app/navigation'
import type { CameraHandle } from '../../scene/contract'
import { useBattle } from '../battle/useBattle'
import { useGameKeys } from '../control/useGameKeys'
import { useSoloKeys } from '../control/useSoloKeys'
import { useTreasureInView } from '../control/useTreasureInView'
import { useHintInView } from '../hint/useHintInView'
import { selectEnded, selectRun } from '../run/runSelectors'
import { GuideDialogsOr } from '../tutorial/guide'
import { BoardView } from './BoardView'
import { GameDialogs } from './GameDialogs'
import { PlayScreen } from './PlayScreen'

export default function GameScreen(): ReactNode {
  const camera = useRef<CameraHandle>(null)
  const element = useRef<HTMLDivElement>(null)
  const { seed, world } = useAppSelector((state) => selectRun(state).settings)
  const ended = useAppSelector(selectEnded)
  const asking = useAppSelector((state) => state.control.question !== undefined)
  const [location] = useLocation()
  const covered = location !== PATHS.game || asking
  const paused = useAppSelector((state) => state.battle.paused) || covered
  const battle = useBattle(paused)
  useGameKeys({ camera, element }, !covered && !ended)
  useSoloKeys(element, !covered && !ended)
  useHintInView(camera)
  useTreasureInView(camera)

  return (
    <PlayScreen {...{ camera, element }} board={<BoardView key={`${world} ${seed}`} {...{ battle, paused, camera }} />}>
      <GuideDialogsOr>
        <GameDialogs ended={ended} />
      </GuideDialogsOr>
    </PlayScreen>
  )
}
