import { ELEMENT_IDS, VOLTAGE } from '../content/elements'
import { ALIGHT, ID, lifeOf, powerOf, SHADE_SHIFT, SHADES } from './cell'
import { PULSE_TICKS, pulseAgeAt, voltsAt } from './current'
import { LIFETIME } from './tables'
import { indexOf, type World } from './world'

/**
 * A world as a texture, four bytes a cell and row by row from the top left:
 * 1. the element's id;
 * 2. the shade, plus 128 if it is alight; a spark's is its bearing, out of `FRAME_BEARINGS`;
 * 3. the heat, as `heatCode` gives it;
 * 4. the vigour: a mortal's life or a current's strength, from 255 down to 0, or the id that a Clone copies.
 */
export interface Frame {
  width: number
  height: number
  tick: number
  pixels: Uint8Array<ArrayBuffer>
}

/** The code for 0 °C. Away from it a step spans more degrees, so a byte holds the whole range and still shows a thaw. */
export const FREEZING_CODE = 60
export const CODES_PER_ROOT = 3.5

export const FRAME_BEARINGS = 128

export const heatCode = (degrees: number): number =>
  Math.round(FREEZING_CODE + Math.sign(degrees) * CODES_PER_ROOT * Math.sqrt(Math.abs(degrees)))

const SPARK = ELEMENT_IDS.spark
const LOOKS = ALIGHT | ((SHADES - 1) << SHADE_SHIFT)

/** The vigour of a current starts here, so that the weakest still shows, and reaches 255 at the most volts. */
const FAINTEST = 75
const strengthOf = (volts: number): number => FAINTEST + (255 - FAINTEST) * Math.min(volts / VOLTAGE.most, 1)

function vigourOf(world: World, at: number): number {
  if (world.charge[at] !== 0) return strengthOf(voltsAt(world, at)) * (1 - pulseAgeAt(world, at) / (PULSE_TICKS + 1))
  const cell = world.cells[at]!
  if ((cell & ID) === ELEMENT_IDS.electricity) return strengthOf(powerOf(cell) * VOLTAGE.step)
  const lifetime = LIFETIME[cell & ID]!
  if (lifetime !== 0) return Math.min(255, (255 * lifeOf(cell)) / lifetime)
  return (cell & ID) === ELEMENT_IDS.clone ? lifeOf(cell) : 0
}

export function frameOf(world: World, spare?: Uint8Array<ArrayBuffer>): Frame {
  const { width, height, tick, cells, heat } = world
  const pixels = spare?.length === width * height * 4 ? spare : new Uint8Array(width * height * 4)
  let degrees = NaN
  let code = 0
  for (let y = 0, out = 0; y < height; y++) {
    for (let at = indexOf(world, 0, y), end = at + width; at < end; at++, out += 4) {
      const cell = cells[at]!
      if (heat[at] !== degrees) code = heatCode((degrees = heat[at]!))
      pixels[out] = cell
      pixels[out + 1] = (cell & ID) === SPARK ? powerOf(cell) >> 1 : (cell & LOOKS) >> SHADE_SHIFT
      pixels[out + 2] = code
      pixels[out + 3] = cell === 0 ? 0 : vigourOf(world, at)
    }
  }
  return { width, height, tick, pixels }
}
