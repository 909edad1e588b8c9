import { useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'wouter'
import type { Hex } from '../../../lib/hex'
import { useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { PATHS } from '../../app/navigation'
import type { CameraHandle } from '../../scene/contract'
import { TouchTooltip } from '../../ui/TouchTooltip'
import { Narrator } from '../access/Narrator'
import { useBattle } from '../battle/useBattle'
import { QuestionDialog } from '../control/QuestionDialog'
import { useGameKeys } from '../control/useGameKeys'
import { useTreasureInView } from '../control/useTreasureInView'
import { useHintInView } from '../hint/useHintInView'
import { Dock } from '../hud/Dock'
import { Outlook } from '../hud/Outlook'
import { Tools } from '../hud/Tools'
import { TopBar } from '../hud/TopBar'
import { WaveBanner } from '../hud/WaveBanner'
import { selectRun } from '../run/runSelectors'
import { GuideDialogsOr } from '../tutorial/guide'
import { BoardView } from './BoardView'
import { GameDialogs } from './GameDialogs'
import styles from './GameScreen.module.css'
import { PANELS } from './panels'

declare global {
  interface HTMLElement {
    /** On the board's element: where a hex is on the page, so that a browser test can click it as a player would. */
    locateHex?: (at: Hex) => { x: number; y: number } | undefined
  }
}

export default function GameScreen(): ReactNode {
  const { t } = useTranslation()
  const camera = useRef<CameraHandle>(null)
  const element = useRef<HTMLDivElement>(null)
  const { seed, world, mode } = useAppSelector((state) => selectRun(state).settings)
  const ended = useAppSelector((state) => ['won', 'lost'].includes(selectRun(state).phase.name))
  const asking = useAppSelector((state) => state.control.question !== undefined)
  const debug = useAppSelector((state) => state.control.debug)
  // Its download starts with the second stone, so that the panel is there by the time it is wanted.
  const inspecting = useAppSelector(
    (state) => state.control.selection !== undefined || selectRun(state).board.towers.length > 1,
  )
  const celebrating = useAppSelector((state) => state.notices.celebrating)
  const [location] = useLocation()
  const covered = location !== PATHS.game
  const paused = useAppSelector((state) => state.battle.paused) || covered || asking
  const battle = useBattle(paused)
  useGameKeys({ camera, element }, !covered && !asking && !ended)
  useHintInView(camera)
  useTreasureInView(camera)

  useEffect(() => {
    if (element.current) element.current.locateHex = (at) => camera.current?.locate(at)
  }, [])

  return (
    <main className={styles.game}>
      <div
        ref={element}
        className={styles.board}
        role="application"
        aria-label={t('hud.board')}
        aria-describedby="board-instructions"
        tabIndex={0}
      >
        <BoardView key={`${world} ${seed}`} {...{ battle, paused, camera }} />
      </div>
      <div className={styles.hud} inert={celebrating}>
        <TopBar />
        {!ended && <Outlook />}
        <Later>{inspecting && <PANELS.info camera={camera} />}</Later>
        {!ended && <Tools camera={camera} />}
        <Dock onShow={(at) => camera.current?.reveal(at)} />
        <Later>{!ended && mode === 'practice' && <PANELS.practice />}</Later>
        {!ended && <WaveBanner />}
        <Later>{debug && <PANELS.debug />}</Later>
      </div>
      <TouchTooltip />
      <Later>
        <Narrator />
      </Later>
      <QuestionDialog />
      <GuideDialogsOr>
        <GameDialogs ended={ended} />
      </GuideDialogsOr>
    </main>
  )
}
