import { SAND_TICKS_PER_SECOND } from '../../../../content/elements'
import type { Point } from '../../../../lib/hex'
import type { Brush } from '../../../../sand/brush'
import type { Stroke } from '../../../../sand/Sandbox'
import { DEGREES_A_SECOND, type Kit } from './kit'

function brushOf({ tool, element, volts }: Kit, ticks: number): Brush {
  if (tool === 'eraser') return { type: 'eraser' }
  const degrees = (DEGREES_A_SECOND * ticks) / SAND_TICKS_PER_SECOND
  if (tool === 'heat' || tool === 'cool') return { type: 'heat', degrees: tool === 'heat' ? degrees : -degrees }
  return { type: 'element', element, volts }
}

/** From a press to its release: one step for Undo. */
export class Gesture {
  /** Whether any of it has gone to the world. */
  begun = false
  ended = false
  /** The cells passed since `from`, which is where the strokes have got to. */
  private path: Point[] = []

  /** A `straight` one paints on its release. Any other holds back for its first `wait` seconds, unless released. */
  constructor(
    readonly kit: Kit,
    public from: Point,
    readonly straight: boolean,
    public wait: number,
  ) {}

  get due(): boolean {
    return this.ended || (!this.straight && this.wait <= 0)
  }

  extend(to: Point): void {
    this.path.push(to)
  }

  /** The strokes since it was last asked, `ticks` ago. Held still, it dabs the same place again. */
  take(ticks: number): Stroke[] {
    const brush = brushOf(this.kit, Math.max(ticks, 1))
    const last = this.path.at(-1) ?? this.from
    // Heat adds up where strokes overlap, so it would grow with the rate at which a pointer reports.
    const inOne = this.straight || brush.type === 'heat' || this.path.length === 0
    const strokes = (inOne ? [last] : this.path).map((to, index, ends) => ({
      brush,
      from: ends[index - 1] ?? this.from,
      to,
      radius: this.kit.radius,
      opens: index === 0 && !this.begun,
    }))
    this.begun = true
    this.from = last
    this.path = []
    return strokes
  }
}
