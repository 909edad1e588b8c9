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
import { DebugOverlay } from '../hud/DebugOverlay'
import { Dock } from '../hud/Dock'
import { Outlook } from '../hud/Outlook'
import { PracticeTools } from '../hud/PracticeTools'
import { Tools } from '../hud/Tools'
import { TopBar } from '../hud/TopBar'
import { WaveBanner } from '../hud/WaveBanner'
import { InfoPanel } from '../info/InfoPanel'
import { selectRun } from '../run/runSelectors'
import { GuideDialogsOr } from '../tutorial/guide'
import { BoardView } from './BoardView'
import { GameDialogs } from './GameDialogs'
import styles from './GameScreen.module.css'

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
  const { seed, world } = useAppSelector((state) => selectRun(state).settings)
  const ended = useAppSelector((state) => ['won', 'lost'].includes(selectRun(state).phase.name))
  const asking = useAppSelector((state) => state.control.question !== undefined)
  const debug = useAppSelector((state) => state.control.debug)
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
        <InfoPanel camera={camera} />
        {!ended && <Tools camera={camera} />}
        <Dock onShow={(at) => camera.current?.reveal(at)} />
        {!ended && <PracticeTools />}
        {!ended && <WaveBanner />}
        {debug && <DebugOverlay />}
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
