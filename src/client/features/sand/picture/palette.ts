import { COLOUR_VARIATION, ELEMENT_IDS, ELEMENT_NAMES, ELEMENTS } from '../../../../content/elements'
import { clamp, lerp } from '../../../../lib/maths'
import { SHADES } from '../../../../sand/cell'
import { heatCode } from '../../../../sand/frame'
import { HEAT_SCALE } from './heatScale'

/** Each from 0 to 255. */
type Rgb = [red: number, green: number, blue: number]
type Hsl = [degrees: number, saturation: number, lightness: number]

const channels = (read: (channel: 0 | 1 | 2) => number): Rgb => [read(0), read(1), read(2)]
const rgbOf = (hex: string): Rgb => channels((channel) => parseInt(hex.slice(1 + 2 * channel, 3 + 2 * channel), 16))

function hslOf([red, green, blue]: Rgb): Hsl {
  const most = Math.max(red, green, blue)
  const chroma = most - Math.min(red, green, blue)
  const lightness = (most - chroma / 2) / 255
  if (chroma === 0) return [0, 0, 100 * lightness]
  const sixths =
    most === red ? (green - blue) / chroma : most === green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma
  return [60 * sixths, (100 * chroma) / 255 / (1 - Math.abs(2 * lightness - 1)), 100 * lightness]
}

function fromHsl([degrees, saturation, lightness]: Hsl): Rgb {
  const middle = clamp(lightness / 100, 0, 1)
  const reach = clamp(saturation / 100, 0, 1) * Math.min(middle, 1 - middle)
  return channels((channel) => {
    const twelfths = (24 - 4 * channel + degrees / 30) % 12
    return 255 * (middle - reach * clamp(Math.min(twelfths - 3, 9 - twelfths), -1, 1))
  })
}

/** From −1 to 1, and mostly near the middle, so that a mass looks grainy rather than noisy. */
function offset(shade: number, shuffle: number): number {
  const even = (2 * ((shade * shuffle) % SHADES)) / (SHADES - 1) - 1
  return even * (0.4 + 0.6 * even ** 6)
}

/** The colour of a particle with this shade, of an element with this colour. */
export function shadeColour(colour: string, shade: number): Rgb {
  const [hue, saturation, lightness] = hslOf(rgbOf(colour))
  return fromHsl([
    hue + COLOUR_VARIATION.hue * offset(shade, 7),
    saturation + COLOUR_VARIATION.saturation * offset(shade, 13),
    lightness + COLOUR_VARIATION.lightness * offset(shade, 1),
  ])
}

export const PALETTE_ROWS = Math.max(...Object.values(ELEMENT_IDS)) + 1

/** RGBA, with a row for each element's id and a column for each shade. Air's row is clear. */
export function palettePixels(): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(PALETTE_ROWS * SHADES * 4)
  for (const name of ELEMENT_NAMES)
    for (let shade = 0; shade < SHADES; shade++)
      pixels.set([...shadeColour(ELEMENTS[name].colour, shade), 255], (ELEMENT_IDS[name] * SHADES + shade) * 4)
  return pixels
}

export const HEAT_CODES = 256

/** RGBA for each of a frame's heat codes. */
export function heatPixels(): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(HEAT_CODES * 4)
  const stops = HEAT_SCALE.map(({ degrees, colour }) => ({ code: heatCode(degrees), rgb: rgbOf(colour) }))
  stops.forEach((to, index) => {
    const from = stops[index - 1] ?? { ...to, code: 0 }
    for (let code = from.code; code < HEAT_CODES; code++) {
      const share = Math.min((code - from.code) / (to.code - from.code), 1)
      pixels.set([...channels((channel) => lerp(from.rgb[channel], to.rgb[channel], share)), 255], code * 4)
    }
  })
  return pixels
}
