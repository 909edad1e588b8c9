import { setTimeout as sleep } from 'node:timers/promises'
import type { CDPSession, Page } from '@playwright/test'
import type { Point } from './look'

const LONG_PRESS_MS = 600
const DRAG_STEPS = 3

const partWay = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
})

/** Real input events, from a finger or a mouse. */
export interface Hand {
  tap: (at: Point) => Promise<void>
  /** A long press, or a right click. */
  tapOtherwise: (at: Point) => Promise<void>
  drag: (from: Point, to: Point) => Promise<void>
  /** A pinch, or a turn of the wheel. */
  zoom: (at: Point, pixels: number) => Promise<void>
}

export const mouseHand = ({ mouse }: Page): Hand => ({
  tap: ({ x, y }) => mouse.click(x, y),
  tapOtherwise: ({ x, y }) => mouse.click(x, y, { button: 'right' }),
  async drag(from, to) {
    await mouse.move(from.x, from.y)
    await mouse.down()
    await mouse.move(to.x, to.y, { steps: DRAG_STEPS })
    await mouse.up()
  },
  async zoom({ x, y }, pixels) {
    await mouse.move(x, y)
    await mouse.wheel(0, pixels)
  },
})

/** Playwright's own touch screen can only tap. */
export function touchHand(page: Page, session: CDPSession): Hand {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', points: Point[] = []): Promise<unknown> =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) })

  async function stroke(fingersAt: (share: number) => Point[]): Promise<void> {
    await touch('touchStart', fingersAt(0))
    for (let step = 1; step <= DRAG_STEPS; step++) await touch('touchMove', fingersAt(step / DRAG_STEPS))
    await touch('touchEnd')
  }

  return {
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    async tapOtherwise(at) {
      await touch('touchStart', [at])
      await sleep(LONG_PRESS_MS)
      await touch('touchEnd')
    },
    drag: (from, to) => stroke((share) => [partWay(from, to, share)]),
    zoom: (at, pixels) =>
      stroke((share) => [-1, 1].map((side) => ({ x: at.x + side * (60 + (share * pixels) / 6), y: at.y }))),
  }
}
