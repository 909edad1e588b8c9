import { wakeWorld } from './sweep'
import { createWorld, indexOf, type World } from './world'

/** A world at one moment, row by row from the top left and without its edge. It can be posted, kept and resumed. */
export interface Scene extends Pick<World, 'width' | 'height' | 'seed' | 'tick' | 'cells' | 'heat' | 'charge'> {
  /** So that a world, whose rows are longer, cannot pass for one. */
  readonly stride?: never
}

const PLANES = ['cells', 'heat', 'charge'] as const

export function sceneOf(world: World): Scene {
  const { width, height, seed, tick } = world
  const size = width * height
  const scene = {
    width,
    height,
    seed,
    tick,
    cells: new Int32Array(size),
    heat: new Float32Array(size),
    charge: new Uint16Array(size),
  }
  for (const plane of PLANES)
    for (let y = 0; y < height; y++)
      scene[plane].set(world[plane].subarray(indexOf(world, 0, y), indexOf(world, width, y)), y * width)
  return scene
}

/** It goes on exactly as the world that the scene was taken from. */
export function worldOf(scene: Scene): World {
  const { width, height, seed, tick } = scene
  const world = createWorld(width, height, seed, tick)
  for (const plane of PLANES)
    for (let y = 0; y < height; y++)
      world[plane].set(scene[plane].subarray(y * width, (y + 1) * width), indexOf(world, 0, y))
  wakeWorld(world)
  return world
}
