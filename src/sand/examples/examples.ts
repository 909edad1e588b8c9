import { sceneOf, type Scene } from '../scene'
import { createWorld } from '../world'
import { boiler } from './boiler'
import { circuit } from './circuit'
import { Easel } from './Easel'
import { fireworks } from './fireworks'
import { hourglass } from './hourglass'
import { springs } from './springs'
import { volcano } from './volcano'

export const EXAMPLE_IDS = ['volcano', 'boiler', 'circuit', 'fireworks', 'hourglass', 'springs'] as const
export type ExampleId = (typeof EXAMPLE_IDS)[number]

const DRAWINGS: Record<ExampleId, (easel: Easel) => void> = { volcano, boiler, circuit, fireworks, hourglass, springs }

/** Composed to suit a world from 160 to 400 cells wide and from 150 to 320 high. */
export function exampleScene(id: ExampleId, width: number, height: number): Scene {
  const world = createWorld(width, height)
  DRAWINGS[id](new Easel(world))
  return sceneOf(world)
}
