import { ELEMENT_IDS, TEMPERATURE_LIMITS, VOLTAGE } from '../../content/elements'
import { clamp } from '../../lib/maths'
import { ALIGHT, ID, lifeOf, powerOf } from '../../sand/cell'
import { pulseAgeAt, voltsAt } from '../../sand/current'
import { BEARINGS } from '../../sand/matter/drifting'
import type { Scene } from '../../sand/scene'
import { LIFETIME, TICKS_PER_LIFE, VOLLEY_EVERY } from '../../sand/tables'
import { FULL_CIRCLE, type LayerName, type Layers } from './layers'

const { clone, electricity, spark } = ELEMENT_IDS
const { least, most } = TEMPERATURE_LIMITS

/** What matters of a scene. Shades, and the speed and heading of what falls or flows, are let go. */
export function layersOf(scene: Scene): Layers {
  const { cells, heat, charge } = scene
  const elements = new Int16Array(cells.length)
  const temperatures = new Int16Array(cells.length)
  const layers: Layers = { elements, temperatures }

  /** A layer with nothing to say is never made. */
  function note(name: LayerName, at: number, value: number): void {
    if (value !== 0) (layers[name] ??= new Int16Array(cells.length))[at] = value
  }

  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]!
    const id = cell & ID
    elements[at] = id
    temperatures[at] = clamp(Math.round(heat[at]!), least, most)
    if (cell & ALIGHT) note('alight', at, 1)
    if (LIFETIME[id] !== 0) note('life', at, lifeOf(cell) * TICKS_PER_LIFE)
    if (id === spark) note('bearings', at, Math.round((powerOf(cell) * FULL_CIRCLE) / BEARINGS) || FULL_CIRCLE)
    if (id === electricity) note('volts', at, powerOf(cell) * VOLTAGE.step)
    if (id === clone) {
      const original = lifeOf(cell)
      note('copies', at, original)
      if (original === electricity) note('volts', at, powerOf(cell) * VOLTAGE.step)
      if (VOLLEY_EVERY[original] !== 0) note('phases', at, powerOf(cell))
    }
    if (charge[at] !== 0) {
      note('pulses', at, voltsAt(scene, at))
      note('pulseAges', at, pulseAgeAt(scene, at))
    }
  }
  return layers
}
