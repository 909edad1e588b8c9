import { ELEMENT_IDS, TEMPERATURE_LIMITS, VOLTAGE } from '../../content/elements'
import { EMPTY } from '../../sand/cell'
import { NAMES } from '../../sand/tables'
import type { Check } from './runs'

export const FULL_CIRCLE = 360
/** In ticks. */
const LONGEST = { life: 500, phase: 255, pulse: 60 }

const within =
  (least: number, most: number): Check =>
  (value, path) =>
    value >= least && value <= most ? undefined : { code: 'outOfRange', path: path(), value, least, most }

const noneOr =
  (check: Check): Check =>
  (value, path) =>
    value === 0 ? undefined : check(value, path)

const element: Check = (id, path) =>
  id === EMPTY || NAMES[id] ? undefined : { code: 'unknownElement', path: path(), id }

const original: Check = (id, path) =>
  id === ELEMENT_IDS.clone || id === ELEMENT_IDS.void ? { code: 'damaged', path: path() } : element(id, path)

/**
 * What a file can say of each cell, and the values that it may use. These are meanings rather than the kernel's bits,
 * so the kernel can change and every file still open. In all but the first two, 0 says nothing.
 */
export const LAYER_CHECKS = {
  elements: element,
  temperatures: within(TEMPERATURE_LIMITS.least, TEMPERATURE_LIMITS.most),
  alight: within(0, 1),
  /** The ticks that a mortal has left. */
  life: within(0, LONGEST.life),
  /** A spark's, in degrees clockwise from the right, which is 360. */
  bearings: within(0, FULL_CIRCLE),
  /** Of electricity, or of a Clone that copies it. */
  volts: noneOr(within(VOLTAGE.least, VOLTAGE.most)),
  /** The element that a Clone has learnt. */
  copies: original,
  /** The ticks by which a Clone's volleys come early. */
  phases: within(0, LONGEST.phase),
  /** The volts of the pulse in a cell, and the ticks since it came. */
  pulses: within(0, VOLTAGE.most),
  pulseAges: within(0, LONGEST.pulse),
} satisfies Record<string, Check>

export type LayerName = keyof typeof LAYER_CHECKS
export const LAYER_NAMES = Object.keys(LAYER_CHECKS) as LayerName[]

/** A value for each cell, row by row from the top left. */
export type Layers = Partial<Record<LayerName, Int16Array>> & { elements: Int16Array }
