import { clamp } from '../../../../lib/maths'
import type { Frame } from '../../../../sand/frame'
import type { Look, Picture, Placement } from './contract'
import { bySize, Gpu, type Layer, type Size, type Target } from './Gpu'
import { paintNight, sheet } from './night'
import { presentShader } from './shaders/present'
import { createWorldPainter } from './worldPainter'

const MOST_PIXEL_RATIO = 2
/** A PNG's longer side is about this many pixels, with a whole number of them to a cell. */
const PNG = { side: 1600, leastScale: 2, mostScale: 8 }

function nightLayer(gpu: Gpu, { width, height }: Size): Layer {
  const pen = sheet(width, height)
  paintNight(pen, width, height)
  return gpu.layer({ width, height }, pen.getImageData(0, 0, width, height).data)
}

/** A canvas that is off the page has no CSS size, and keeps its own. */
const sizeOf = ({ isConnected, width, height, clientWidth, clientHeight }: HTMLCanvasElement, ratio: number): Size =>
  isConnected ? { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio) } : { width, height }

/** Encodes the target that was last drawn to. */
function pngOf(gl: WebGL2RenderingContext, { width, height }: Size): Promise<Blob> {
  const pen = sheet(width, height)
  const image = pen.createImageData(width, height)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image.data)
  pen.putImageData(image, 0, 0)
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be encoded')))),
  )
}

/** Undefined without WebGL2. After a lost context is restored, make another. */
export function createPicture(canvas: HTMLCanvasElement): Picture | undefined {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })
  if (!gl) return undefined
  const [lasting, sized] = [new Gpu(gl), new Gpu(gl)]
  const painter = createWorldPainter(gl)
  const [snapped, blended] = [lasting.pass(presentShader(false)), lasting.pass(presentShader(true))]
  const nightOf = bySize(sized, (size) => nightLayer(sized, size))

  function show(target: Target, night: Layer, frame: Frame, { left, top, scale }: Placement, look: Look): void {
    const present = look.plain || Number.isInteger(scale) ? snapped : blended
    present(target, {
      world: painter.paint(frame, look),
      night,
      corner: [left, top],
      lastRow: target.height - 1,
      cells: [frame.width, frame.height],
      scale,
      upright: Number(target.framebuffer === null),
    })
  }

  return {
    draw(frame, { left, top, scale }, look) {
      const ratio = canvas.isConnected ? Math.min(devicePixelRatio, look.plain ? 1 : MOST_PIXEL_RATIO) : 1
      const size = sizeOf(canvas, ratio)
      if (size.width * size.height * frame.pixels.length === 0) return
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size)
      const placement = { left: left * ratio, top: top * ratio, scale: scale * ratio }
      show({ ...size, framebuffer: null }, nightOf(size), frame, placement, look)
    },

    async png(frame, look) {
      if (gl.isContextLost()) throw new Error('The graphics context is lost')
      const scale = clamp(Math.round(PNG.side / Math.max(frame.width, frame.height)), PNG.leastScale, PNG.mostScale)
      const size = { width: frame.width * scale, height: frame.height * scale }
      const passing = new Gpu(gl)
      try {
        show(passing.target(passing.layer(size)), nightLayer(passing, size), frame, { left: 0, top: 0, scale }, look)
        return await pngOf(gl, size)
      } finally {
        passing.dispose()
      }
    },

    dispose: () => [painter, lasting, sized].forEach((owner) => owner.dispose()),
  }
}
