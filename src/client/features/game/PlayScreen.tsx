import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Hex } from '../../../lib/hex'
import { useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { TouchTooltip } from '../../ui/TouchTooltip'
import { Narrator } from '../access/Narrator'
import { QuestionDialog } from '../control/QuestionDialog'
import type { BoardRefs } from '../control/useCursorKeys'
import { Dock } from '../hud/Dock'
import { Outlook } from '../hud/Outlook'
import { Tools } from '../hud/Tools'
import { TopBar } from '../hud/TopBar'
import { WaveBanner } from '../hud/WaveBanner'
import { selectEnded, selectRun } from '../run/runSelectors'
import styles from './GameScreen.module.css'
import { PANELS } from './panels'
import { Part } from './Part'

declare global {
  interface HTMLElement {
    /** On the board's element: where a hex is on the page, so that a browser test can click it as a player would. */
    locateHex?: (at: Hex) => { x: number; y: number } | undefined
  }
}

interface PlayScreenProps extends BoardRefs {
  board: ReactNode
  /** The dialogs. */
  children: ReactNode
}

/** The board and its panels, as a solo run and a match both have them. */
export function PlayScreen({ camera, element, board, children }: PlayScreenProps): ReactNode {
  const { t } = useTranslation()
  const practice = useAppSelector((state) => selectRun(state).settings.mode === 'practice')
  const ended = useAppSelector(selectEnded)
  const debug = useAppSelector((state) => state.control.debug)
  // Its download starts with the second stone, so that the panel is there by the time it is wanted.
  const inspecting = useAppSelector(
    (state) => state.control.selection !== undefined || selectRun(state).board.towers.length > 1,
  )
  const celebrating = useAppSelector((state) => state.notices.celebrating)

  useEffect(() => {
    if (element.current) Object.assign(element.current, { locateHex: (at: Hex) => camera.current?.locate(at) })
  }, [camera, element])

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
        {board}
      </div>
      <div className={styles.hud} inert={celebrating}>
        <TopBar />
        {!ended && <Outlook />}
        <Later>{inspecting && <PANELS.info camera={camera} />}</Later>
        {!ended && <Tools camera={camera} />}
        <Part name="dock">
          <Dock onShow={(at) => camera.current?.reveal(at)} />
        </Part>
        <Later>{!ended && practice && <PANELS.practice />}</Later>
        {!ended && <WaveBanner />}
        <Later>{debug && <PANELS.debug />}</Later>
      </div>
      <TouchTooltip />
      <Later>
        <Narrator />
      </Later>
      <QuestionDialog />
      {children}
    </main>
  )
}
