type Press = Pick<PointerEvent, 'pointerId' | 'pointerType' | 'clientX' | 'clientY'>

/** How far a press may wander, in CSS pixels, and still be a tap. Fingers roll more than mice. */
const SLOP = { mouse: 5, finger: 10 }

/** Tells a tap from the start of a drag or a pinch. Once a press has been either, it is never a tap again. */
export class TapJudge {
  private readonly down = new Set<number>()
  private candidate: Press | undefined

  /** Whether a press is under way that can no longer be a tap. */
  get dragging(): boolean {
    return this.down.size > 0 && !this.candidate
  }

  press(press: Press): void {
    this.down.add(press.pointerId)
    this.candidate = this.down.size === 1 ? press : undefined
  }

  move({ pointerId, pointerType, clientX, clientY }: Press): void {
    if (this.candidate?.pointerId !== pointerId) return
    const wandered = Math.hypot(clientX - this.candidate.clientX, clientY - this.candidate.clientY)
    if (wandered > (pointerType === 'mouse' ? SLOP.mouse : SLOP.finger)) this.candidate = undefined
  }

  /** Whether this press has stayed put and alone until now. If so, it has become a long press and will be no tap. */
  hold({ pointerId }: Press): boolean {
    const held = this.candidate?.pointerId === pointerId
    if (held) this.candidate = undefined
    return held
  }

  /** Whether this release ends a tap. */
  release(press: Press): boolean {
    this.move(press)
    const tapped = this.candidate?.pointerId === press.pointerId
    this.cancel(press)
    return tapped
  }

  cancel({ pointerId }: Press): void {
    if (this.down.delete(pointerId)) this.candidate = undefined
  }
}
