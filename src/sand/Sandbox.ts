import type { Discovery } from '../content/reactions'
import type { Point } from '../lib/hex'
import { stroke, type Brush } from './brush'
import { frameOf, type Frame } from './frame'
import { probe, type Reading } from './probe'
import { sceneOf, worldOf, type Scene } from './scene'
import { step } from './step'
import { isSettled } from './sweep'
import { createWorld, discoveriesOf } from './world'

export interface Stroke {
  brush: Brush
  from: Point
  to: Point
  radius: number
  /** The first of a gesture: Undo goes back to just before it. */
  opens?: boolean
}

/** All that the screen asks for in one frame. */
export interface Turn {
  strokes: readonly Stroke[]
  ticks: number
  probeAt?: Point
  /** The pixels of an earlier frame, to be filled again. */
  spare?: Uint8Array<ArrayBuffer>
}

export interface Report {
  frame: Frame
  reading: Reading | undefined
  found: Discovery[]
  /** Nothing will change until the player does something. */
  settled: boolean
  canUndo: boolean
}

/** Undo keeps this many steps, or fewer if they would hold more cells than this: 80 MB. */
export const UNDO = { steps: 30, cells: 8 * 1024 * 1024 }

/** A world and its history: what the worker holds. */
export class Sandbox {
  /** Nothing yet, until the first scene is opened or cleared to. */
  protected world = createWorld(0, 0)
  private readonly past: Scene[] = []

  play({ strokes, ticks, probeAt, spare }: Turn): Report {
    for (const { brush, from, to, radius, opens } of strokes) {
      if (opens) this.remember()
      stroke(this.world, brush, from, to, radius)
    }
    const { world } = this
    for (let left = ticks; left > 0; left--) step(world)
    return {
      frame: frameOf(world, spare),
      reading: probeAt && probe(world, probeAt.x, probeAt.y),
      found: discoveriesOf(world),
      settled: isSettled(world),
      canUndo: this.past.length > 0,
    }
  }

  scene(): Scene {
    return sceneOf(this.world)
  }

  /** Undo brings the present scene back. */
  open(scene: Scene): void {
    this.remember()
    this.world = worldOf(scene)
  }

  /** To an empty world, of the same size unless another is given. */
  clear(width = this.world.width, height = this.world.height): void {
    this.remember()
    this.world = createWorld(width, height, this.world.seed, this.world.tick)
  }

  undo(): void {
    const scene = this.past.pop()
    if (scene) this.world = worldOf(scene)
  }

  private remember(): void {
    const { past } = this
    if (this.world.width > 0) past.push(this.scene())
    while (past.length > UNDO.steps || past.reduce((total, { cells }) => total + cells.length, 0) > UNDO.cells)
      past.shift()
  }
}
