import type { Point } from '../../../../lib/hex'
import type { Driver } from '../engine/Driver'

const BUTTON = { wheel: 1, right: 2 }
/** A finger paints only after this long, since a second one may be on its way to pinch. */
const FINGER_WAIT_SECONDS = 0.1
/** A second finger that comes this soon takes back what the first has painted. */
const PINCH_WITHIN_MS = 500
/** The pixels of scrolling that double the zoom. A trackpad's pinch comes as a slow wheel with Ctrl. */
const DOUBLING = { wheel: 400, pinch: 80 }
const PIXELS_A_LINE = 32

const middleOf = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
const spanOf = (a: Point, b: Point): number => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1)

/** One pointer paints; two, or the wheel, move the view. Lasts until the signal is aborted. */
export function bindPointers(surface: HTMLElement, driver: Driver, signal: AbortSignal): void {
  const { hand } = driver
  const { viewport } = driver.display
  const down = new Map<number, Point>()
  /** Once it has begun, it lasts until every pointer is up. */
  let movesView = false
  let pressedAt = 0

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }
  const aim = (event: PointerEvent): void => hand.moveTo(viewport.cellAt(placeOf(event)), event.pointerType !== 'touch')

  function onDown(event: PointerEvent): void {
    surface.setPointerCapture?.(event.pointerId)
    surface.focus({ preventScroll: true })
    down.set(event.pointerId, placeOf(event))
    movesView = down.size > 1 || event.button === BUTTON.wheel
    if (movesView) {
      if (hand.cancel() && event.timeStamp - pressedAt < PINCH_WITHIN_MS) driver.undo()
      return hand.leave()
    }
    pressedAt = event.timeStamp
    aim(event)
    const wait = event.pointerType === 'touch' ? FINGER_WAIT_SECONDS : 0
    hand.press({ erasing: event.button === BUTTON.right, straight: event.shiftKey, wait })
  }

  function moveView(event: PointerEvent): void {
    const from = down.get(event.pointerId)
    if (!from) return
    const to = placeOf(event)
    const other = [...down.values()].find((place) => place !== from)
    down.set(event.pointerId, to)
    if (other) viewport.zoom(spanOf(to, other) / spanOf(from, other), middleOf(from, other))
    viewport.pan((to.x - from.x) / down.size, (to.y - from.y) / down.size)
  }

  function onMove(event: PointerEvent): void {
    if (movesView) return moveView(event)
    if (down.has(event.pointerId)) down.set(event.pointerId, placeOf(event))
    else if (down.size > 0) return
    // Only a secure page is told of the places between two frames.
    for (const between of event.getCoalescedEvents?.() ?? []) aim(between)
    aim(event)
  }

  function onUp(event: PointerEvent): void {
    if (!down.delete(event.pointerId)) return
    if (event.type === 'pointercancel') hand.cancel()
    else hand.release()
    movesView &&= down.size > 0
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE)
    viewport.zoom(2 ** (-pixels / (event.ctrlKey ? DOUBLING.pinch : DOUBLING.wheel)), placeOf(event))
  }

  surface.addEventListener('pointerdown', onDown, { signal })
  surface.addEventListener('pointermove', onMove, { signal })
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    surface.addEventListener(type, onUp, { signal })
  surface.addEventListener('pointerleave', () => hand.leave(), { signal })
  surface.addEventListener('wheel', onWheel, { signal, passive: false })
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
  // Chromium takes a quick stroke for a fling even where nothing scrolls, and spends the next tap on stopping it.
  surface.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  })
}
