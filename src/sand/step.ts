import { carryCurrent } from './current'
import { conductHeat } from './heat'
import { moveMatter } from './matter/moveMatter'
import { sweep } from './sweep'
import { saltOf, type World } from './world'

/** One tick, a sixtieth of a second. */
export function step(world: World): void {
  const { regions } = world
  sweep(world, regions.matter, moveMatter)
  sweep(world, regions.current, carryCurrent)
  sweep(world, regions.heat, conductHeat)
  world.salt = saltOf(world.seed, ++world.tick)
}
