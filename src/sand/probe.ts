import { VOLTAGE, type ElementName } from '../content/elements'
import { ID, lifeOf, powerOf } from './cell'
import { voltsAt } from './current'
import { isAlight } from './matter/burning'
import { NAMES } from './tables'
import { contains, indexOf, type World } from './world'

export interface Reading {
  /** Undefined for air. */
  element: ElementName | undefined
  /** In °C. */
  temperature: number
  alight: boolean
  volts: number
  /** What a Clone has learnt. */
  copies?: ElementName
}

/** What is in a cell, if the world has it. */
export function probe(world: World, x: number, y: number): Reading | undefined {
  if (!contains(world, x, y)) return undefined
  const at = indexOf(world, x, y)
  const cell = world.cells[at]!
  const element = NAMES[cell & ID]
  return {
    element,
    temperature: world.heat[at]!,
    alight: isAlight(world, at),
    volts: element === 'electricity' ? powerOf(cell) * VOLTAGE.step : voltsAt(world, at),
    copies: element === 'clone' ? NAMES[lifeOf(cell)] : undefined,
  }
}
