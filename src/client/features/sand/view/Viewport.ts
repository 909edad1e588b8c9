import type { Point } from '../../../../lib/hex'
import { clamp } from '../../../../lib/maths'
import type { Placement } from '../picture/contract'
import { watched } from '../watched'

export interface Size {
  width: number
  height: number
}

/** A new world has cells of this many CSS pixels, or larger ones where there would be too many. */
const FINEST_CELL = 2
const NEW_WORLD = { least: { width: 160, height: 150 }, most: { width: 400, height: 320 } }
/** In CSS pixels. */
const LARGEST_CELL = 32

/** A world that is smaller than the canvas is centred, and a larger one leaves no gap. */
const keptInView = (start: number, world: number, canvas: number): number =>
  world <= canvas ? (canvas - world) / 2 : clamp(start, canvas - world, 0)

/** Which part of the world the canvas shows. Places on the canvas are in CSS pixels from its top left corner. */
export class Viewport {
  readonly placement = watched<Placement>({ left: 0, top: 0, scale: 1 })
  private canvas: Size = { width: 1, height: 1 }
  private world: Size = { width: 1, height: 1 }

  get middle(): Point {
    return { x: this.canvas.width / 2, y: this.canvas.height / 2 }
  }

  fittingSize(): Size {
    const { width, height } = this.canvas
    const { least, most } = NEW_WORLD
    const cell = Math.max(FINEST_CELL, width / most.width, height / most.height)
    return {
      width: Math.max(Math.round(width / cell), least.width),
      height: Math.max(Math.round(height / cell), least.height),
    }
  }

  setCanvas({ width, height }: Size): void {
    if (width === 0 || height === 0) return
    this.canvas = { width, height }
    this.fit()
  }

  setWorld({ width, height }: Size): void {
    if (width === this.world.width && height === this.world.height) return
    this.world = { width, height }
    this.fit()
  }

  fit(): void {
    this.place(0, 0, this.fittingScale)
  }

  /** What is under `about` stays there. */
  zoom(factor: number, about = this.middle): void {
    const { left, top, scale } = this.placement.get()
    const next = Math.max(Math.min(scale * factor, LARGEST_CELL), this.fittingScale)
    this.place(about.x - ((about.x - left) * next) / scale, about.y - ((about.y - top) * next) / scale, next)
  }

  pan(right: number, down: number): void {
    const { left, top, scale } = this.placement.get()
    this.place(left + right, top + down, scale)
  }

  cellAt({ x, y }: Point): Point {
    const { left, top, scale } = this.placement.get()
    return { x: Math.floor((x - left) / scale), y: Math.floor((y - top) / scale) }
  }

  middleOf(cell: Point): Point {
    const { left, top, scale } = this.placement.get()
    return { x: left + (cell.x + 0.5) * scale, y: top + (cell.y + 0.5) * scale }
  }

  /** Gives the nearest cell that the world has, and pans as far as it takes to show it. */
  reach({ x, y }: Point): Point {
    const cell = { x: clamp(x, 0, this.world.width - 1), y: clamp(y, 0, this.world.height - 1) }
    const at = this.middleOf(cell)
    const half = this.placement.get().scale / 2
    this.pan(clamp(at.x, half, this.canvas.width - half) - at.x, clamp(at.y, half, this.canvas.height - half) - at.y)
    return cell
  }

  private get fittingScale(): number {
    return Math.min(this.canvas.width / this.world.width, this.canvas.height / this.world.height)
  }

  private place(left: number, top: number, scale: number): void {
    this.placement.set({
      left: keptInView(left, this.world.width * scale, this.canvas.width),
      top: keptInView(top, this.world.height * scale, this.canvas.height),
      scale,
    })
  }
}
