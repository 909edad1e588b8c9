import { ELEMENT_IDS, VOLTAGE } from '../../content/elements'
import { EMPTY, withLife, withPower } from '../../sand/cell'
import { chargeOf, PULSE_TICKS } from '../../sand/current'
import { light } from '../../sand/matter/burning'
import { teach } from '../../sand/matter/devices'
import { BEARINGS } from '../../sand/matter/drifting'
import { create } from '../../sand/particles'
import { sceneOf, type Scene } from '../../sand/scene'
import { BURN_OUT_ODDS, LIFETIME, TICKS_PER_LIFE } from '../../sand/tables'
import { createWorld, indexOf, type World } from '../../sand/world'
import { FULL_CIRCLE, type Layers } from './layers'

const { clone, electricity, spark } = ELEMENT_IDS

const voltageOf = ({ volts }: Layers, index: number): number =>
  Math.round((volts?.[index] || VOLTAGE.usual) / VOLTAGE.step)

/** Makes a particle as a brush would, and then tells it what applies to its element. So no file can set a stray bit. */
function place(world: World, at: number, layers: Layers, index: number): void {
  const { cells, heat } = world
  const id = layers.elements[index]!
  const life = layers.life?.[index]
  const bearing = layers.bearings?.[index]
  const original = layers.copies?.[index]

  create(world, at, id)
  if (layers.temperatures) heat[at] = layers.temperatures[index]!
  if (layers.alight?.[index] && BURN_OUT_ODDS[id] !== 0) light(world, at)
  if (life && LIFETIME[id] !== 0) cells[at] = withLife(cells[at]!, Math.ceil(life / TICKS_PER_LIFE))
  if (bearing && id === spark)
    cells[at] = withPower(cells[at]!, Math.round((bearing * BEARINGS) / FULL_CIRCLE) % BEARINGS)
  if (id === electricity) cells[at] = withPower(cells[at]!, voltageOf(layers, index))
  if (original && id === clone)
    teach(world, at, original, original === electricity ? voltageOf(layers, index) : (layers.phases?.[index] ?? 0))
}

export type Heading = Pick<Scene, 'width' | 'height' | 'seed' | 'tick'>

export function sceneFrom({ width, height, seed, tick }: Heading, layers: Layers): Scene {
  const world = createWorld(width, height, seed, tick)
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      const at = indexOf(world, x, y)
      const volts = layers.pulses?.[index]
      if (layers.elements[index] !== EMPTY) place(world, at, layers, index)
      if (volts) world.charge[at] = chargeOf(volts, tick - Math.min(layers.pulseAges?.[index] ?? 0, PULSE_TICKS))
    }
  }
  return sceneOf(world)
}
