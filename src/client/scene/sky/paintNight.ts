import type { Color, Texture } from 'three'
import { clamp } from '../../../lib/maths'
import { paintTexture } from '../draw/paintTexture'
import { blend, rgb } from '../draw/rgb'
import { rollingNoise } from '../noise'
import { RIVER_WIDTH, riverAt } from './river'

const PIXELS = 320
const NIGHT = {
  zenith: '#0c1038',
  middle: '#241d62',
  low: '#53308a',
  rose: '#b45fb0',
  blue: '#4f7fe0',
  milk: '#f3e2ff',
}

const bell = (offset: number): number => Math.exp(-offset * offset)

const OCTAVES = [0.5, 0.27, 0.15, 0.08].map((share, octave) => ({ share, scale: 2.2 ** octave }))

const clouds = (x: number, y: number): number =>
  OCTAVES.reduce((total, { share, scale }) => total + share * rollingNoise(x * scale, y * scale), 0)

function colourAt(x: number, y: number): Color {
  const sky = y < 0.5 ? blend(NIGHT.zenith, NIGHT.middle, y * 2) : blend(NIGHT.middle, NIGHT.low, y * 2 - 1)
  const [billow, dust] = [clouds(x * 9 + 3, y * 8 + x * 4), clouds(x * 12 + 50, y * 14 + x * 7)]
  const across = (y - riverAt(x)) / RIVER_WIDTH + (billow - 0.5) * 0.9
  const rift = bell(across * 4 + (dust - 0.5) * 6) * dust
  return sky
    .lerp(rgb(NIGHT.blue), bell(across * 0.7 + 0.3) * billow * 0.62)
    .lerp(rgb(NIGHT.rose), bell(across - 0.45) * dust * 0.6)
    .lerp(rgb(NIGHT.milk), bell(across * 1.7) * billow * billow * 1.15)
    .lerp(rgb(NIGHT.middle), clamp(rift * 0.9, 0, 1))
    .lerp(rgb(NIGHT.rose), clamp(y - 0.62, 0, 1) * billow * billow * 1.5)
}

function paintSky(pen: CanvasRenderingContext2D): void {
  const image = pen.createImageData(PIXELS, PIXELS)
  const data = image.data.fill(255)
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const { r, g, b } = colourAt((pixel % PIXELS) / PIXELS, Math.floor(pixel / PIXELS) / PIXELS)
    data[pixel * 4] = r * 255
    data[pixel * 4 + 1] = g * 255
    data[pixel * 4 + 2] = b * 255
  }
  pen.putImageData(image, 0, 0)
}

/** Indigo falling to violet, crossed by the Milky Way. Painted once, so that a frame costs one look-up a pixel. */
export const paintNight = (): Texture => paintTexture(PIXELS, paintSky)
