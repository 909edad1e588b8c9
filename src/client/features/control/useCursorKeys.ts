import { useEffect, type RefObject } from 'react'
import type { Hex } from '../../../lib/hex'
import { useAppSelector, useAppStore } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import type { CameraHandle } from '../../scene/contract'
import { selectRun } from '../run/runSelectors'
import { cursorKeyed } from './controlSlice'
import { cursorAfterJump } from './cursorJump'
import { cursorAfter, directionsOf, firstCursor, type Arrow } from './keyboardCursor'
import { pickOnBoard } from './pickThunks'

export interface BoardRefs {
  camera: RefObject<CameraHandle | null>
  element: RefObject<HTMLDivElement | null>
}

/** Wraps the action of a key that may open a dialog: closing it then returns to the board. */
export const keysOfBoard = (element: BoardRefs['element']) => (act: () => unknown) => (): void => {
  element.current?.focus()
  act()
}

/** The keys that stand in for a pointer. */
export function useCursorKeys({ camera, element }: BoardRefs, enabled: boolean): void {
  const { dispatch, getState } = useAppStore()
  const tool = useAppSelector((state) => state.control.tool.type)

  function goTo(at: Hex | undefined): void {
    if (!at) return
    dispatch(cursorKeyed(at))
    camera.current?.reveal(at)
    // Or Enter would press whichever button was used last.
    element.current?.focus()
  }
  const appear = (): void => goTo(firstCursor(selectRun(getState()).board, getState().control))

  const move = (arrow: Arrow) => () => {
    const { cursor, level } = getState().control
    if (!cursor || !camera.current) return appear()
    const directions = directionsOf(arrow, cursor, camera.current.locate)
    goTo(cursorAfter(selectRun(getState()).board.map, cursor, directions, level))
  }

  function pick({ shiftKey }: KeyboardEvent): void {
    const at = getState().control.cursor
    if (at) dispatch(pickOnBoard({ at, button: 'primary', touch: false, shift: shiftKey }))
    else appear()
  }

  useHotkeys(
    {
      ArrowLeft: move({ x: -1, y: 0 }),
      ArrowRight: move({ x: 1, y: 0 }),
      ArrowUp: move({ x: 0, y: -1 }),
      ArrowDown: move({ x: 0, y: 1 }),
      BracketLeft: () => goTo(cursorAfterJump(getState(), -1)),
      BracketRight: () => goTo(cursorAfterJump(getState(), 1)),
      Enter: pick,
      NumpadEnter: pick,
    },
    enabled,
  )

  // A tool is used on the board, whichever button or dialog handed it over.
  useEffect(() => {
    if (enabled && tool !== 'stone') element.current?.focus()
  }, [enabled, tool, element])

  // The cursor is the board's focus ring, so it shows when Tab arrives.
  useEffect(() => {
    const board = element.current
    const onKeyUp = ({ code, target }: KeyboardEvent): void => {
      if (code === 'Tab' && target === board && !getState().control.cursor) appear()
    }
    board?.addEventListener('keyup', onKeyUp)
    return () => board?.removeEventListener('keyup', onKeyUp)
  })
}
