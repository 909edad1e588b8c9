import type { Point } from '../../../../lib/hex'
import type { Stroke } from '../../../../sand/Sandbox'
import { createEmitter, type Emitter } from '../../../app/emitter'
import { watched } from '../watched'
import { Gesture } from './Gesture'
import { storedKit, storeKit, type Kit } from './kit'

interface Press {
  /** The eraser, whatever is in hand. */
  erasing?: boolean
  straight?: boolean
  /** Seconds to hold back for, in case it turns out to be something else. */
  wait?: number
}

/** Turns what a pointer or the keys do, in cells, into strokes for the world. */
export class Hand {
  readonly kit = watched(storedKit())
  /** Where the brush is, and whether the probe reads there whatever the tool: a finger hides what it is on. */
  readonly aim = watched<{ at: Point; hovers: boolean } | undefined>(undefined)
  readonly gesture = watched<Gesture | undefined>(undefined)
  readonly presses: Emitter<void> = createEmitter()
  /** The present gesture, and those that ended before the world had heard all of them. */
  private untold: Gesture[] = []

  get probeAt(): Point | undefined {
    const aim = this.aim.get()
    return aim?.hovers || this.kit.get().tool === 'probe' ? aim?.at : undefined
  }

  choose(change: Partial<Kit>): void {
    this.kit.set({ ...this.kit.get(), ...change })
    storeKit(this.kit.get())
  }

  moveTo(at: Point, hovers: boolean): void {
    const aim = this.aim.get()
    if (aim?.at.x === at.x && aim.at.y === at.y && aim.hovers === hovers) return
    this.gesture.get()?.extend(at)
    this.aim.set({ at, hovers })
  }

  /** The probe stays where it was put. */
  leave(): void {
    if (this.kit.get().tool !== 'probe' && !this.gesture.get()) this.aim.set(undefined)
  }

  press({ erasing, straight = false, wait = 0 }: Press = {}): void {
    const aim = this.aim.get()
    const kit: Kit = erasing ? { ...this.kit.get(), tool: 'eraser' } : this.kit.get()
    this.release()
    this.presses.emit()
    if (!aim || kit.tool === 'probe') return
    if (!kit.hasDrawn) this.choose({ hasDrawn: true })
    const gesture = new Gesture(kit, aim.at, straight || kit.tool === 'line', wait)
    this.untold.push(gesture)
    this.gesture.set(gesture)
  }

  release(): void {
    const gesture = this.gesture.get()
    if (gesture) gesture.ended = true
    this.gesture.set(undefined)
  }

  /** Drops the present gesture, and tells whether the world already has some of it. */
  cancel(): boolean {
    const gesture = this.gesture.get()
    this.untold = this.untold.filter((one) => one !== gesture)
    this.gesture.set(undefined)
    return gesture?.begun ?? false
  }

  pass(seconds: number): void {
    for (const gesture of this.untold) gesture.wait -= seconds
  }

  takeStrokes(ticks: number): Stroke[] {
    const strokes = this.untold.flatMap((gesture) => (gesture.due ? gesture.take(ticks) : []))
    this.untold = this.untold.filter(({ ended }) => !ended)
    return strokes
  }
}
