import { ELEMENT_IDS, TEMPERATURE_LIMITS, VOLTAGE, type ElementName } from '../content/elements'
import { reactionOf, type Discovery } from '../content/reactions'
import type { Point } from '../lib/hex'
import { clamp } from '../lib/maths'
import { EMPTY, ID, withPower } from './cell'
import { energise, takesCharge } from './current'
import { CERTAIN, FOR, roll } from './dice'
import { douse, isAlight, light } from './matter/burning'
import { teach } from './matter/devices'
import { create, remove } from './particles'
import { REGION_SHIFT } from './Regions'
import { wakeStirred } from './sweep'
import { AIRY, FIXED, NAMES } from './tables'
import { contains, HEAT, indexOf, type World } from './world'

/** `volts` counts for electricity. `degrees` is negative for cooling. */
export type Brush =
  { type: 'element'; element: ElementName; volts?: number } | { type: 'eraser' } | { type: 'heat'; degrees: number }

/** Of the fuel under a burning brush, this share turns to flame, to let the fire in below the surface. */
const SCORCHED = 0.04

/** What a brush does to a particle that it cannot replace. */
function touch(world: World, at: number, element: ElementName, volts: number): void {
  const name = NAMES[world.cells[at]! & ID]
  const reaction = name && reactionOf(name, element)
  if (isAlight(world, at) && reactionOf(element, 'fire')?.agentBecomes === 'gone') douse(world, at)
  if (reaction?.subjectBecomes === 'charged' && takesCharge(world, at)) energise(world, at, volts)
  else if (reaction?.subjectBecomes !== 'alight') return
  else if (roll(world, at, FOR.brush) < SCORCHED * CERTAIN) create(world, at, ELEMENT_IDS.fire)
  else light(world, at)
  world.found[reaction.id as Discovery] = true
}

/** Anything replaces air and gases, and what stays put also replaces what flows or falls. */
function paint(world: World, at: number, element: ElementName, volts: number): void {
  const id = ELEMENT_IDS[element]
  const old = world.cells[at]! & ID
  const power = element === 'electricity' ? Math.round(volts / VOLTAGE.step) : roll(world, 0, FOR.brush) & 0xff
  if (old === id) return
  if (AIRY[old] || (FIXED[id] && !FIXED[old])) {
    create(world, at, id)
    if (element === 'electricity') world.cells[at] = withPower(world.cells[at]!, power)
  } else if (old !== ELEMENT_IDS.clone) touch(world, at, element, volts)
  else if (element !== 'void') teach(world, at, id, power)
}

/** Uses a brush on one cell, if the world has it. */
export function dab(world: World, brush: Brush, x: number, y: number): void {
  if (!contains(world, x, y)) return
  const at = indexOf(world, x, y)
  if (brush.type === 'element') paint(world, at, brush.element, brush.volts ?? VOLTAGE.usual)
  else if (world.cells[at] === EMPTY) return
  else if (brush.type === 'eraser') remove(world, at)
  else {
    const { least, most } = TEMPERATURE_LIMITS
    world.heat[at] = clamp(world.heat[at]! + brush.degrees, least, most)
    world.stirred |= HEAT
  }
  wakeStirred(world, x >> REGION_SHIFT, y >> REGION_SHIFT)
}

/** With this much added to its radius, even the thinnest diagonal joins side to side, and so conducts. */
const NIB = 0.72

/** Uses a round brush once on each cell along a line between two cells. Radius 0 is the thinnest. */
export function stroke(world: World, brush: Brush, from: Point, to: Point, radius: number): void {
  const dx = to.x - from.x
  const dy = to.y - from.y
  const reach = Math.ceil(radius + NIB)
  const [left, right] = [Math.min(from.x, to.x) - reach, Math.max(from.x, to.x) + reach]
  const [top, bottom] = [Math.min(from.y, to.y) - reach, Math.max(from.y, to.y) + reach]

  for (let y = Math.max(Math.floor(top), 0); y <= Math.min(bottom, world.height - 1); y++) {
    for (let x = Math.max(Math.floor(left), 0); x <= Math.min(right, world.width - 1); x++) {
      const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1)
      const offX = x - from.x - along * dx
      const offY = y - from.y - along * dy
      if (Math.sqrt(offX * offX + offY * offY) <= radius + NIB) dab(world, brush, x, y)
    }
  }
}
