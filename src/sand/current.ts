import { TEMPERATURE_LIMITS, VOLTAGE } from '../content/elements'
import { ID } from './cell'
import { RESISTANCE, WARMING } from './tables'
import { CURRENT, HEAT, SIDES, type World } from './world'

// A charge is its volts, and in its low bits the tick at which it came. It stays in place if the conductor flows away.
const STAMP_BITS = 6
const STAMP = (1 << STAMP_BITS) - 1

/** Ticks for which a cell takes no other pulse, which is what keeps one from running backwards. */
export const PULSE_TICKS = 8

type Charged = Pick<World, 'charge' | 'tick'>

export const chargeOf = (volts: number, cameAt: number): number => (volts << STAMP_BITS) | (cameAt & STAMP)
export const voltsAt = ({ charge }: Charged, at: number): number => charge[at]! >> STAMP_BITS
/** Ticks since a charged cell's pulse came. */
export const pulseAgeAt = ({ charge, tick }: Charged, at: number): number => (tick - charge[at]!) & STAMP

export const takesCharge = ({ cells, charge }: World, at: number): boolean =>
  charge[at] === 0 && RESISTANCE[cells[at]! & ID]! > 0

/** Starts a pulse in a cell that takes one, and heats it. */
export function energise(world: World, at: number, volts: number): void {
  const id = world.cells[at]! & ID
  const warmed = world.heat[at]! + volts * VOLTAGE.heating * WARMING[id]!
  world.charge[at] = chargeOf(volts, world.tick)
  world.heat[at] = Math.min(warmed, TEMPERATURE_LIMITS.most)
  world.stirred |= CURRENT | HEAT
}

function passOn(world: World, at: number): void {
  for (let side = 0; side < SIDES; side++) {
    const next = at + world.sides[side]!
    const volts = voltsAt(world, at) - RESISTANCE[world.cells[next]! & ID]!
    if (volts > 0 && takesCharge(world, next)) energise(world, next, volts)
  }
}

/** A pulse runs a cell a tick in every direction, until resistance has used up its volts. */
export function carryCurrent(world: World, first: number, end: number): void {
  const { charge, heading } = world
  for (let at = first; at !== end; at += heading) {
    if (charge[at] === 0) continue
    world.stirred |= CURRENT
    const age = pulseAgeAt(world, at)
    if (age === 1) passOn(world, at)
    else if (age >= PULSE_TICKS) charge[at] = 0
  }
}
