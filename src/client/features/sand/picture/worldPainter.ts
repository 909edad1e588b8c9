import { SAND_TICKS_PER_SECOND } from '../../../../content/elements'
import { SHADES } from '../../../../sand/cell'
import type { Frame } from '../../../../sand/frame'
import type { Look } from './contract'
import { bySize, Gpu, type Layer, type Size } from './Gpu'
import { HEAT_CODES, heatPixels, PALETTE_ROWS, palettePixels } from './palette'
import { BLUR, COMPOSE, HEAT, MATTER } from './shaders/worldShaders'
import { createTrails } from './trails'

/** The shaders' clock starts again after this many ticks, before it grows too coarse. */
const CLOCK_ROUND = 1 << 16

function layersFor(gpu: Gpu, size: Size) {
  const shrunk = (times: number) =>
    gpu.target(gpu.layer({ width: Math.ceil(size.width / times), height: Math.ceil(size.height / times) }))
  const [shine, gases] = [shrunk(1), gpu.layer(size)]
  return {
    cells: gpu.layer(size),
    body: gpu.target(gpu.layer(size), shine, gases),
    shine,
    gases,
    mist: shrunk(4),
    haze: shrunk(2),
    near: shrunk(2),
    middle: shrunk(4),
    wide: shrunk(4),
    far: shrunk(4),
    picture: shrunk(1),
  }
}

export interface WorldPainter {
  /** A texel for each cell, premultiplied, to be laid over the sky. */
  paint(frame: Frame, look: Look): Layer
  dispose(): void
}

export function createWorldPainter(gl: WebGL2RenderingContext): WorldPainter {
  const [lasting, sized] = [new Gpu(gl), new Gpu(gl)]
  const palette = lasting.layer({ width: SHADES, height: PALETTE_ROWS }, palettePixels())
  const scale = lasting.layer({ width: HEAT_CODES, height: 1 }, heatPixels())
  const matter = lasting.pass(MATTER)
  const blur = lasting.pass(BLUR)
  const compose = lasting.pass(COMPOSE)
  const heat = lasting.pass(HEAT)
  const trails = createTrails(lasting)
  const layersOf = bySize(sized, (size) => layersFor(sized, size))

  function paint(frame: Frame, look: Look): Layer {
    const { cells, body, shine, gases, haze, mist, near, middle, wide, far, picture } = layersOf(frame)
    sized.fill(cells, frame.pixels)
    if (look.heat) {
      heat(picture, { frame: cells, scale })
      return picture
    }
    const time = look.reducedMotion ? 0 : (frame.tick % CLOCK_ROUND) / SAND_TICKS_PER_SECOND
    matter(body, { frame: cells, palette, time })
    blur(haze, { source: gases, reach: 1.2, gain: 1 })
    blur(middle, { source: haze, reach: 1, gain: 1.3 })
    blur(mist, { source: middle, reach: 0.6, gain: 1.3 })
    blur(near, { source: shine, reach: 1.2, gain: 1.2 })
    blur(middle, { source: near, reach: 1.5, gain: 1.3 })
    blur(wide, { source: middle, reach: 1.5, gain: 1.3 })
    blur(far, { source: wide, reach: 2.5, gain: 1.2 })
    if (trails(shine, frame, far, time) && !look.plain) blur(near, { source: shine, reach: 1.2, gain: 1.2 })
    compose(picture, { body, shine, gases, haze, mist, near, far })
    return picture
  }

  return { paint, dispose: () => [lasting, sized].forEach((gpu) => gpu.dispose()) }
}
