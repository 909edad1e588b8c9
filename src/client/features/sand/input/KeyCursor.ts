import type { Point } from '../../../../lib/hex'
import { everyFrame } from '../../../platform/everyFrame'
import type { Hand } from '../tools/Hand'
import type { Viewport } from '../view/Viewport'

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
export const DRAWING_KEYS = ['Enter', 'NumpadEnter']

/** The cells of one press. */
const STRIDE = { usual: 1, hurried: 10 }
/** An arrow that is held for `after` seconds glides, at so many CSS pixels a second. */
const GLIDE = { after: 0.18, usual: 200, hurried: 600 }

/** The brush under the keys: the arrows move it, and it draws while Enter is down. */
export class KeyCursor {
  private readonly held = new Set<string>()
  private pace: keyof typeof STRIDE = 'usual'
  private stopGliding: (() => void) | undefined

  constructor(
    private readonly hand: Hand,
    private readonly viewport: Viewport,
  ) {}

  keyDown({ code, shiftKey }: KeyboardEvent): void {
    this.pace = shiftKey ? 'hurried' : 'usual'
    if (this.held.has(code)) return
    this.held.add(code)
    this.move([code], STRIDE[this.pace])
    if (code in ARROWS) this.stopGliding ??= this.glide()
    else this.hand.press()
  }

  keyUp(code: string): void {
    if (!this.held.delete(code)) return
    if (DRAWING_KEYS.includes(code)) this.hand.release()
    if ([...this.held].some((key) => key in ARROWS)) return
    this.stopGliding?.()
    this.stopGliding = undefined
  }

  letGo(): void {
    for (const code of this.held) this.keyUp(code)
  }

  private glide(): () => void {
    let heldFor = 0
    let cells = 0
    return everyFrame((seconds) => {
      heldFor += seconds
      if (heldFor < GLIDE.after) return
      cells += (GLIDE[this.pace] * seconds) / this.viewport.placement.get().scale
      this.move(this.held, Math.floor(cells))
      cells %= 1
    })
  }

  private move(keys: Iterable<string>, cells: number): void {
    const { hand, viewport } = this
    let { x, y } = hand.aim.get()?.at ?? viewport.cellAt(viewport.middle)
    for (const key of keys) {
      x += (ARROWS[key]?.x ?? 0) * cells
      y += (ARROWS[key]?.y ?? 0) * cells
    }
    hand.moveTo(viewport.reach({ x, y }), true)
  }
}
