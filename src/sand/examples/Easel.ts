import { ELEMENT_IDS, type ElementName } from '../../content/elements'
import { cos, FULL_TURN, sin } from '../../lib/maths'
import { dab, stroke } from '../brush'
import { EMPTY, ID } from '../cell'
import { teach } from '../matter/devices'
import { step } from '../step'
import { contains, indexOf, type World } from '../world'

export type Ink = ElementName | 'air'
/** Cells to the right of the world's middle, and up from its floor. Fractions are rounded. */
export type Spot = readonly [x: number, y: number]

/** A point on a circle, `turns` anticlockwise from its right. */
export const around = ([x, y]: Spot, radius: number, turns: number): Spot => [
  x + radius * cos(turns * FULL_TURN),
  y + radius * sin(turns * FULL_TURN),
]

/** The spots of a curve, as `share` goes from 0 to 1. */
export const curve = (steps: number, at: (share: number) => Spot): Spot[] =>
  Array.from({ length: steps + 1 }, (_, index) => at(index / steps))

export const distance = ([x, y]: Spot, [toX, toY]: Spot): number =>
  Math.sqrt((x - toX) * (x - toX) + (y - toY) * (y - toY))

/** Draws a scene about the bottom centre of a world of any size. What is drawn later covers what was there. */
export class Easel {
  readonly left: number
  readonly right: number
  readonly top: number
  /** How many times the smallest world, 160 by 150, fits this one. */
  readonly unit: number
  private readonly world: World

  constructor(world: World) {
    this.world = world
    this.left = -(world.width >> 1)
    this.right = this.left + world.width - 1
    this.top = world.height - 1
    this.unit = Math.min(world.width / 160, world.height / 150)
  }

  put(ink: Ink, spot: Spot): void {
    const { x, y } = this.cellOf(spot)
    dab(this.world, { type: 'eraser' }, x, y)
    if (ink !== 'air') dab(this.world, { type: 'element', element: ink }, x, y)
  }

  /** Both corners are included. A function chooses the ink for each cell, or leaves it be. */
  box(ink: Ink | ((x: number, y: number) => Ink | false), from: Spot, to: Spot): void {
    this.each(from, to, (x, y) => {
      const chosen = typeof ink === 'string' ? ink : ink(x, y)
      if (chosen) this.put(chosen, [x, y])
    })
  }

  /** As the player's brush would, so it does not cover what stays put. */
  line(ink: Ink, spots: readonly Spot[], radius = 0): void {
    const brush = ink === 'air' ? ({ type: 'eraser' } as const) : ({ type: 'element', element: ink } as const)
    spots
      .slice(1)
      .forEach((to, index) => stroke(this.world, brush, this.cellOf(spots[index]!), this.cellOf(to), radius))
  }

  /** Fills the air below a skyline. */
  ground(element: ElementName, heightAt: (x: number) => number, from = this.left, to = this.right): void {
    for (let x = Math.round(from); x <= to; x++)
      this.box((...spot) => this.isAir(spot) && element, [x, 0], [x, heightAt(x)])
  }

  /** A Clone that has learnt an element. `power` is as `teach` takes it. */
  source(element: ElementName, spot: Spot, power = 0): void {
    this.put('clone', spot)
    const at = this.indexAt(spot)
    if (at !== undefined) teach(this.world, at, ELEMENT_IDS[element], power)
  }

  /** Sets the temperature of the particles in a box, where `degreesAt` gives one. */
  warm(degreesAt: (x: number, y: number) => number | false, from: Spot, to: Spot): void {
    this.each(from, to, (x, y) => {
      const degrees = degreesAt(x, y)
      if (degrees !== false && !this.isAir([x, y])) this.world.heat[this.indexAt([x, y])!] = degrees
    })
  }

  /** Lets time pass, so that a scene opens in motion. */
  run(ticks: number): void {
    for (let left = ticks; left > 0; left--) step(this.world)
  }

  private each([x1, y1]: Spot, [x2, y2]: Spot, visit: (x: number, y: number) => void): void {
    const [from, to] = [Math.round(Math.min(x1, x2)), Math.round(Math.max(x1, x2))]
    for (let y = Math.round(Math.min(y1, y2)); y <= Math.round(Math.max(y1, y2)); y++)
      for (let x = from; x <= to; x++) if (this.indexAt([x, y]) !== undefined) visit(x, y)
  }

  private isAir(spot: Spot): boolean {
    const at = this.indexAt(spot)
    return at !== undefined && (this.world.cells[at]! & ID) === EMPTY
  }

  private cellOf([x, y]: Spot): { x: number; y: number } {
    return { x: Math.round(x) - this.left, y: this.top - Math.round(y) }
  }

  private indexAt(spot: Spot): number | undefined {
    const { x, y } = this.cellOf(spot)
    return contains(this.world, x, y) ? indexOf(this.world, x, y) : undefined
  }
}
