import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, vi } from 'vitest'
import { SandHost } from '../../../../src/client/features/sand/engine/SandHost'
import { ELEMENT_IDS, SAND_TICKS_PER_SECOND, type ElementName } from '../../../../src/content/elements'
import { ID } from '../../../../src/sand/cell'
import { required } from '../../../../src/lib/required'
import { openApp } from '../../support/app'
import { nextFrame } from '../../support/frames'
import { user } from '../../support/player'
import { picture } from '../../support/sandPicture'
import { sandHost } from '../../support/sandWorker'

export { picture, sandHost }

/** The canvas in CSS pixels. A new world has a cell to every two. */
const CANVAS = { width: 320, height: 300 }

/** Draws animation frames at the world's own rate, with the worker's answer after each. */
export async function frames(count = 1, seconds = 1 / SAND_TICKS_PER_SECOND): Promise<void> {
  for (let left = count; left > 0; left--) await act(async () => nextFrame(seconds))
}

/** Opens the real app on the sandbox, with its host in this thread. No frame has been drawn yet. */
export async function startSandbox(): Promise<void> {
  const { width, height } = CANVAS
  // An empty world stands in for the first visit's volcano, which takes the test runner a second to erupt.
  vi.spyOn(SandHost.prototype, 'openExample').mockImplementationOnce(function (this: SandHost, _, ...size) {
    this.clear(...size)
  })
  vi.spyOn(HTMLCanvasElement.prototype, 'getBoundingClientRect').mockReturnValue(new DOMRect(0, 0, width, height))
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe(): void {}
      disconnect(): void {}
    },
  )
  picture.draw.mockClear()
  history.pushState(null, '', '#/sand')
  await import('../../../../src/client/features/sand/SandScreen')
  await openApp()
  await waitFor(surface)
}

export const firstPicture = (): Promise<void> =>
  waitFor(
    async () => {
      await frames()
      expect(picture.draw).toHaveBeenCalled()
    },
    { interval: 1 },
  )

export async function openSandbox(): Promise<void> {
  await startSandbox()
  await firstPicture()
}

// A query by role works out the style of every control to name it, so only tests of the names themselves use one.
const find = (selector: string): HTMLElement =>
  required(document.querySelector<HTMLElement>(selector) ?? undefined, selector)
export const surface = (): HTMLElement => find('[role=application]')
export const inputOf = (caption: string): HTMLElement =>
  required(
    screen.getByText(caption, { selector: 'label, label > span' }).closest('label')?.querySelector('input') ??
      undefined,
  )
export const press = (name: string): Promise<void> =>
  user.click(screen.queryByText(name, { selector: 'button' }) ?? find(`button[aria-label="${name}"]`))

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
