import { DragGesture, PinchGesture } from '@use-gesture/vanilla'
import type { CameraRig } from '../camera/CameraRig'
import type { Pixel } from '../camera/optics'
import { TapJudge } from './TapJudge'

interface Listeners {
  onTap: (pixel: Pixel, event: PointerEvent) => void
  /** A finger has stayed put for a while. */
  onHold: (pixel: Pixel) => void
  /** Undefined when the mouse has left, or has begun to drag. */
  onPoint: (pixel: Pixel | undefined) => void
}

const BUTTONS = { left: 1, right: 2, middle: 4 }
const LONG_PRESS_MS = 450
const ORBIT_PER_PIXEL = 0.006
/** By `WheelEvent.deltaMode`: pixels, lines, pages. */
const ZOOM_PER_WHEEL_UNIT = [0.0015, 0.05, 0.5]
/** A trackpad's pinch comes as small turns of the wheel with Ctrl held. */
const TRACKPAD_PINCH_GAIN = 5

/** Lets pointers on an element move the camera, and reports the rest. Gives a function that undoes it all. */
export function bindGestures(element: HTMLElement, rig: CameraRig, { onTap, onHold, onPoint }: Listeners): () => void {
  const judge = new TapJudge()
  const bound = new AbortController()
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal: bound.signal, passive: false })

  function pixelAt(clientX: number, clientY: number): Pixel {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  element.style.touchAction = 'none'
  on('contextmenu', (event) => event.preventDefault())
  let holding: number | undefined
  on('pointerdown', (event) => {
    judge.press(event)
    // A press that cuts a flight short was not aimed at what is now under it.
    if (rig.land()) judge.hold(event)
    clearTimeout(holding)
    if (event.pointerType === 'mouse') return
    holding = window.setTimeout(() => judge.hold(event) && onHold(pixelAt(event.clientX, event.clientY)), LONG_PRESS_MS)
  })
  on('pointercancel', (event) => judge.cancel(event))
  on('lostpointercapture', (event) => judge.cancel(event))
  on('pointerleave', (event) => {
    judge.cancel(event)
    if (event.pointerType !== 'touch') onPoint(undefined)
  })
  on('pointermove', (event) => {
    judge.move(event)
    if (event.pointerType !== 'touch') onPoint(judge.dragging ? undefined : pixelAt(event.clientX, event.clientY))
  })
  on('pointerup', (event) => {
    if (judge.release(event)) onTap(pixelAt(event.clientX, event.clientY), event)
  })
  on('wheel', (event) => {
    event.preventDefault()
    const gain = (ZOOM_PER_WHEEL_UNIT[event.deltaMode] ?? 0) * (event.ctrlKey ? TRACKPAD_PINCH_GAIN : 1)
    rig.zoom(Math.exp(-event.deltaY * gain), pixelAt(event.clientX, event.clientY))
  })

  /** Two fingers, as they were last seen. */
  let grip: { middle: Pixel; spread: number; degrees: number } | undefined

  const drag = new DragGesture(
    element,
    ({ xy: [x, y], delta: [dx, dy], buttons, active }) => {
      if (!active || grip || !judge.dragging) return
      if (buttons === BUTTONS.right) rig.orbit(-dx * ORBIT_PER_PIXEL, dy * ORBIT_PER_PIXEL)
      else rig.drag(pixelAt(x - dx, y - dy), pixelAt(x, y))
    },
    { pointer: { buttons: Object.values(BUTTONS), keys: false } },
  )

  const pinch = new PinchGesture(
    element,
    ({ origin, da: [spread, degrees], active }) => {
      const middle = pixelAt(...origin)
      if (grip && active) {
        rig.drag(grip.middle, middle)
        rig.pinch(middle, spread / grip.spread, ((degrees - grip.degrees) * Math.PI) / 180)
      }
      grip = active && spread > 0 ? { middle, spread, degrees } : undefined
    },
    { pinchOnWheel: false },
  )

  return () => {
    element.style.touchAction = ''
    clearTimeout(holding)
    bound.abort()
    drag.destroy()
    pinch.destroy()
  }
}
