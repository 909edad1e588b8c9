import { describe, expect, test } from 'vitest'
import { HEAT_SCALE } from '../../../../src/client/features/sand/picture/heatScale'
import { heatPixels, palettePixels, shadeColour } from '../../../../src/client/features/sand/picture/palette'
import { traceSparks } from '../../../../src/client/features/sand/picture/trails'
import { ELEMENT_IDS, ELEMENT_NAMES, ELEMENTS } from '../../../../src/content/elements'
import { SHADES } from '../../../../src/sand/cell'
import { frameOf, heatCode } from '../../../../src/sand/frame'
import { Tray } from '../../../support/aTray'

const rgbOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))

function hslOf(rgb) {
  const [r, g, b] = rgb.map((channel) => channel / 255)
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)]
  const sector = [(g - b) / (most - least), 2 + (b - r) / (most - least), 4 + (r - g) / (most - least)]
  const saturation = most === least ? 0 : (most - least) / Math.min(most + least, 2 - most - least)
  return [60 * sector[[r, g, b].indexOf(most)], 100 * saturation, 50 * (most + least)]
}

/** For hue, saturation and lightness, how far each shade is from the element's colour. Grey has no hue. */
function deviations(element) {
  const { colour } = ELEMENTS[element]
  const base = hslOf(rgbOf(colour))
  const shades = Array.from({ length: SHADES }, (_, shade) => hslOf(shadeColour(colour, shade)))
  return base.map((middle, part) => shades.map((shade) => ((shade[part] - middle + 540) % 360) - 180 || 0))
}

describe('colour variation', () => {
  test.each(ELEMENT_NAMES)('keeps %s within 5° of hue and 10 points of saturation and lightness', (element) => {
    const [hue, saturation, lightness] = deviations(element).map((part) => Math.max(...part.map(Math.abs)))
    expect(hue).toBeLessThan(5.001)
    expect(saturation).toBeLessThan(10.001)
    expect(lightness).toBeCloseTo(10)
  })

  test('uses the whole range, both ways', () => {
    const ranges = deviations('sand').map((part) => [Math.min(...part), Math.max(...part)].map(Math.round))
    expect(ranges).toEqual([
      [-5, 5],
      [-10, 10],
      [-10, 10],
    ])
  })

  test("gives an element's row of the palette a colour for each shade, and leaves air clear", () => {
    const texels = [...new Uint32Array(palettePixels().buffer)]
    const row = (id) => new Set(texels.slice(id * SHADES, (id + 1) * SHADES))
    expect(row(0)).toEqual(new Set([0]))
    expect(row(ELEMENT_IDS.water).size).toBe(SHADES)
  })
})

test('the heat view has the colours of its legend, and keeps the last ones beyond its ends', () => {
  const pixels = heatPixels()
  const colourAt = (degrees) => [...pixels.subarray(4 * heatCode(degrees), 4 * heatCode(degrees) + 3)]
  for (const { degrees, colour } of HEAT_SCALE) expect(colourAt(degrees)).toEqual(rgbOf(colour))
  expect(colourAt(-273)).toEqual(rgbOf(HEAT_SCALE[0].colour))
  expect(colourAt(3000)).toEqual(rgbOf(HEAT_SCALE.at(-1).colour))
})

test.each([1, 2, 3])("a spark's trail points back the way it came (seed %i)", (seed) => {
  const tray = new Tray(81, 81, seed).fill('spark', 40, 40).run(16)
  const ends = new Float32Array(16)
  expect(traceSparks(frameOf(tray.world), ends)).toBe(1)
  const [x, y, , , tailX, tailY] = ends
  const nearer = Math.hypot(x - 40.5, y - 40.5) - Math.hypot(tailX - 40.5, tailY - 40.5)
  expect(nearer).toBeGreaterThan(0.9 * Math.hypot(x - tailX, y - tailY))
})
