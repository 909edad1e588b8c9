import type { RefObject } from 'react'
import type { Hex } from '../../../lib/hex'
import { towerAt } from '../../../rules/build/towers'
import type { ConjuredKind } from '../../../rules/commands'
import { useAppStore } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { speedCycled } from '../battle/battleSlice'
import { togglePause } from '../battle/pauseThunks'
import { REPORT_PATH } from '../game/gamePaths'
import { askForHint } from '../hint/hintThunks'
import { cameraHotkeys } from '../hud/cameraActions'
import { requestRewind } from '../run/rewindThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { projectionToggled } from '../settings/settingsSlice'
import { openShop, takeMiner } from '../shop/shopThunks'
import { cursorMoved, debugToggled, selected } from './controlSlice'
import { cancel, cyclePriority, requestRemoval, toggleLinkTool } from './controlThunks'
import { cursorAfter, type Arrow } from './keyboardCursor'
import { takeNextStep } from './nextStep'
import { inspect, pickOnBoard } from './pickThunks'

interface BoardRefs {
  camera: RefObject<CameraHandle | null>
  element: RefObject<HTMLElement | null>
}

export function useGameKeys({ camera, element }: BoardRefs, enabled: boolean): void {
  const { dispatch, getState } = useAppStore()

  const atCursor = (act: (at: Hex, event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
    const { cursor } = getState().control
    if (cursor) act(cursor, event)
  }
  /** The tower under the cursor, or else the one whose panel is open. */
  const atTower = (act: (at: Hex) => void) => () => {
    const { cursor, selection } = getState().control
    const pointed = cursor && towerAt(selectRun(getState()).board, cursor)?.at
    const at = pointed ?? (selection && 'at' in selection ? selection.at : cursor)
    if (at) act(at)
  }
  const conjure = (kind: ConjuredKind) => atCursor((at) => dispatch(play({ type: 'conjure', at, kind })))
  const pick = atCursor((at, { shiftKey }) =>
    dispatch(pickOnBoard({ at, button: 'primary', touch: false, shift: shiftKey })),
  )
  const remove = atCursor((at) => dispatch(requestRemoval(at)))

  const move = (arrow: Arrow) => () => {
    if (!camera.current) return
    const at = cursorAfter(selectRun(getState()).board, getState().control.cursor, arrow, camera.current.locate)
    dispatch(cursorMoved(at))
    camera.current.reveal(at)
    // Or Enter would press whichever button was used last.
    element.current?.focus()
  }

  function selectNextEnemy(): void {
    const { selection } = getState().control
    const enemies = getState().battle.summary?.enemies ?? []
    const present = selection && 'enemy' in selection ? selection.enemy : -1
    const next = enemies.find(({ id }) => id > present) ?? enemies[0]
    if (next) dispatch(selected({ enemy: next.id }))
  }

  useHotkeys(
    {
      ...cameraHotkeys(camera),
      ArrowLeft: move({ x: -1, y: 0 }),
      ArrowRight: move({ x: 1, y: 0 }),
      ArrowUp: move({ x: 0, y: -1 }),
      ArrowDown: move({ x: 0, y: 1 }),
      Enter: pick,
      NumpadEnter: pick,
      Delete: remove,
      Backspace: remove,
      Space: () => dispatch(takeNextStep()),
      Escape: () => dispatch(cancel()) || open(PATHS.pause),
      KeyB: () => open(PATHS.recipes),
      KeyF: () => dispatch(speedCycled()),
      KeyG: () => dispatch(openShop()),
      KeyH: () => void dispatch(askForHint()),
      KeyI: atCursor((at) => dispatch(inspect(at))),
      KeyJ: atTower((at) => dispatch(cyclePriority(at))),
      KeyK: atTower((at) => dispatch(play({ type: 'downgrade', at }))),
      KeyL: () => open(REPORT_PATH),
      KeyM: () => dispatch(takeMiner()),
      KeyN: selectNextEnemy,
      KeyP: () => dispatch(projectionToggled()),
      KeyU: () => dispatch(toggleLinkTool()),
      KeyX: () => dispatch(play({ type: 'reroll' })),
      KeyZ: () => dispatch(requestRewind()),
      F3: () => dispatch(debugToggled()),
      F9: () => dispatch(togglePause()),
      F10: () => dispatch(play({ type: 'toggleInvulnerable' })),
      Digit1: conjure('RANDOM'),
      Digit2: conjure('MINER'),
      Digit3: conjure('WALL'),
      Digit0: conjure('LIGHTHOUSE'),
    },
    enabled,
  )
}
