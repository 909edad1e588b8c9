import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, vi } from 'vitest'
import { ELEMENT_IDS, SAND_TICKS_PER_SECOND, type ElementName } from '../../../../src/content/elements'
import { ID } from '../../../../src/sand/cell'
import { openApp } from '../../support/app'
import { nextFrame } from '../../support/frames'
import { picture } from '../../support/sandPicture'
import { sandHost } from '../../support/sandWorker'

export { picture, sandHost }

/** The canvas in CSS pixels. A new world has a cell to every two. */
const CANVAS = { width: 320, height: 300 }

/** Draws animation frames at the world's own rate, with the worker's answer after each. */
export async function frames(count = 1, seconds = 1 / SAND_TICKS_PER_SECOND): Promise<void> {
  for (let left = count; left > 0; left--) await act(async () => nextFrame(seconds))
}

/** Opens the real app on the sandbox, with its host in this thread, and waits for the first picture. */
export async function openSandbox(path = '/sand'): Promise<void> {
  const { width, height } = CANVAS
  vi.spyOn(HTMLCanvasElement.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, width, height))
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe(): void {}
      disconnect(): void {}
    },
  )
  picture.draw.mockClear()
  history.pushState(null, '', `#${path}`)
  await import('../../../../src/client/features/sand/SandScreen')
  await openApp()
  await screen.findByRole('application', { hidden: true })
  await waitFor(async () => {
    await frames()
    expect(picture.draw).toHaveBeenCalled()
  })
}

export const surface = (): HTMLElement => screen.getByRole('application')

/** Presses a key and lets it go, wherever the focus is. */
export function key(code: string, how: KeyboardEventInit = {}): void {
  const target = document.activeElement ?? document.body
  fireEvent.keyDown(target, { code, ...how })
  fireEvent.keyUp(target, { code, ...how })
}

/** An empty world of 160 by 150 cells, paused. */
export async function openEmptySandbox(): Promise<void> {
  await openSandbox()
  key('Space')
  key('Delete')
  await frames(2)
}

/** An event of a pointer over a cell of such a world. */
export function pointer(
  type: 'Down' | 'Move' | 'Up' | 'Cancel',
  x: number,
  y: number,
  how: PointerEventInit = {},
): void {
  fireEvent[`pointer${type}`](surface(), { clientX: 2 * x + 1, clientY: 2 * y + 1, pointerType: 'mouse', ...how })
}

/** Presses on the first cell, passes through the others, and lets go. */
export async function drag(cells: [x: number, y: number][], how: PointerEventInit = {}): Promise<void> {
  for (const [index, [x, y]] of cells.entries()) {
    pointer(index === 0 ? 'Down' : 'Move', x, y, how)
    if (index === cells.length - 1) pointer('Up', x, y, how)
  }
  await frames(2)
}

export const readingAt = (x: number, y: number) => sandHost().play({ strokes: [], ticks: 0, probeAt: { x, y } }).reading

export const countOf = (element: ElementName): number =>
  sandHost()
    .scene()
    .cells.filter((cell) => (cell & ID) === ELEMENT_IDS[element]).length
