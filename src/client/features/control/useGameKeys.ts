import { flushSync } from 'react-dom'
import type { Hex } from '../../../lib/hex'
import { towerAt } from '../../../rules/build/towers'
import type { ConjuredKind } from '../../../rules/commands'
import { useAppStore } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { useHotkeys } from '../../platform/useHotkeys'
import { HELP_PATH, REPORT_PATH } from '../game/gamePaths'
import { cameraHotkeys } from '../hud/cameraActions'
import { takeFromTray, togglePouring } from '../pours/pourThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { projectionToggled } from '../settings/settingsSlice'
import { openShop, takeMiner } from '../shop/shopThunks'
import { debugToggled, selected } from './controlSlice'
import { cancel, cyclePriority, requestRemoval, toggleStone, toggleTool } from './controlThunks'
import { switchLevel } from './levels'
import { takeNextStep } from './nextStep'
import { inspect, pickOnBoard } from './pickThunks'
import { keysOfBoard, useCursorKeys, type BoardRefs } from './useCursorKeys'
import { useKeeperKeys } from './useKeeperKeys'

export function useGameKeys({ camera, element }: BoardRefs, enabled: boolean): void {
  const { dispatch, getState } = useAppStore()
  useCursorKeys({ camera, element }, enabled)
  useKeeperKeys(camera, enabled)

  const atCursor = (act: (at: Hex) => void) => () => {
    const { cursor } = getState().control
    if (cursor) act(cursor)
  }
  /** The tower under the cursor, or else the one whose panel is open. */
  const atTower = (act: (at: Hex) => void) => () => {
    const { cursor, selection } = getState().control
    const pointed = cursor && towerAt(selectRun(getState()).board, cursor)?.at
    const at = pointed ?? (selection && 'at' in selection ? selection.at : cursor)
    if (at) act(at)
  }
  const conjure = (kind: ConjuredKind) => atCursor((at) => dispatch(play({ type: 'conjure', at, kind })))
  const stoneOr = (place: number, otherwise?: () => void) => () =>
    dispatch(takeFromTray(place)) || dispatch(toggleStone(place)) || otherwise?.()
  /** With Shift it takes only a tower's mark away, as a right click does. */
  function remove({ shiftKey }: KeyboardEvent): void {
    const { cursor, selection } = getState().control
    const at = cursor ?? (selection && 'at' in selection ? selection.at : undefined)
    element.current?.focus()
    if (at)
      dispatch(shiftKey ? pickOnBoard({ at, button: 'secondary', touch: false, shift: true }) : requestRemoval(at))
  }

  /** The panel takes the focus, so that it is read out and its buttons are a Tab away. */
  function showDetails(select: () => unknown): void {
    flushSync(select)
    document.querySelector<HTMLElement>('[data-details]')?.focus()
  }

  const fromBoard = keysOfBoard(element)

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
      Delete: remove,
      Backspace: remove,
      Space: () => dispatch(takeNextStep()),
      Escape: fromBoard(() => dispatch(cancel()) || open(PATHS.pause)),
      KeyB: fromBoard(() => open(PATHS.recipes)),
      KeyG: fromBoard(() => dispatch(openShop())),
      KeyI: atCursor((at) => showDetails(() => dispatch(inspect(at)))),
      KeyJ: atTower((at) => dispatch(cyclePriority(at))),
      KeyK: atTower((at) => dispatch(play({ type: 'downgrade', at }))),
      KeyL: fromBoard(() => open(REPORT_PATH)),
      KeyM: () => dispatch(takeMiner()),
      KeyN: selectNextEnemy,
      KeyP: () => dispatch(projectionToggled()),
      KeyU: () => dispatch(toggleTool('link')),
      KeyX: () => dispatch(play({ type: 'reroll' })),
      F1: fromBoard(() => open(HELP_PATH)),
      F3: () => dispatch(debugToggled()),
      Slash: fromBoard(() => open(HELP_PATH)),
      Digit1: stoneOr(1, conjure('RANDOM')),
      Digit2: stoneOr(2, conjure('MINER')),
      Digit3: stoneOr(3, conjure('WALL')),
      Digit4: stoneOr(4),
      Digit5: stoneOr(5),
      Digit6: () => dispatch(togglePouring()),
      Digit8: () => dispatch(switchLevel()),
      Digit0: conjure('LIGHTHOUSE'),
    },
    enabled,
  )
}
