import { stroke } from '../brush'
import { sceneOf, type Scene } from '../scene'
import { createWorld } from '../world'

export const EXAMPLE_IDS = ['volcano', 'boiler', 'circuit', 'fireworks', 'hourglass', 'springs'] as const
export type ExampleId = (typeof EXAMPLE_IDS)[number]

export function exampleScene(id: ExampleId, width: number, height: number): Scene {
  const world = createWorld(width, height, EXAMPLE_IDS.indexOf(id))
  stroke(world, { type: 'element', element: 'sand' }, { x: 0, y: height }, { x: width, y: height }, 12)
  return sceneOf(world)
}
