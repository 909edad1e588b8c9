import { clamp } from '../../../../lib/maths'
import type { Frame } from '../../../../sand/frame'
import type { Look, Picture, Placement } from './contract'
import { bySize, Gpu, type Layer, type Size, type Target } from './Gpu'
import { paintNight, sheet } from './night'
import { PRESENT } from './shaders/present'
import { createWorldPainter } from './worldPainter'

const MOST_PIXEL_RATIO = 2
/** A PNG's longer side is about this many pixels, with a whole number of them to a cell. */
const PNG = { side: 1600, leastScale: 2, mostScale: 8 }

function nightLayer(gpu: Gpu, { width, height }: Size): Layer {
  const pen = sheet(width, height)
  paintNight(pen, width, height)
  return gpu.layer({ width, height }, pen.getImageData(0, 0, width, height).data)
}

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
  const present = lasting.pass(PRESENT)
  const nightOf = bySize(sized, (size) => nightLayer(sized, size))

  function show(target: Target, night: Layer, frame: Frame, { left, top, scale }: Placement, look: Look): void {
    present(target, {
      world: painter.paint(frame, look),
      night,
      corner: [left, top],
      size: [target.width, target.height],
      cells: [frame.width, frame.height],
      scale,
      upright: Number(target.framebuffer === null),
    })
  }

  return {
    draw(frame, { left, top, scale }, look) {
      const ratio = Math.min(devicePixelRatio, look.plain ? 1 : MOST_PIXEL_RATIO)
      const size = { width: Math.round(canvas.clientWidth * ratio), height: Math.round(canvas.clientHeight * ratio) }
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
