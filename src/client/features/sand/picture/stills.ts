import { exampleScene, type ExampleId } from '../../../../sand/examples/examples'
import { frameOf } from '../../../../sand/frame'
import { worldOf } from '../../../../sand/scene'
import type { Picture } from './contract'
import { createPicture } from './createPicture'
import { sheet } from './night'

const CELLS = { width: 256, height: 160 }
const SCALE = 2
export const STILL = { width: CELLS.width * SCALE, height: CELLS.height * SCALE }

const stills = new Map<ExampleId, Promise<HTMLCanvasElement | undefined>>()
let queue: Promise<unknown> = Promise.resolve()
let waiting = 0
/** One context draws all the stills that are waiting, and is then given back. */
let studio: { canvas: HTMLCanvasElement; picture: Picture | undefined } | undefined

function drawStill(id: ExampleId): HTMLCanvasElement | undefined {
  if (!studio) {
    const canvas = Object.assign(document.createElement('canvas'), STILL)
    studio = { canvas, picture: createPicture(canvas) }
  }
  if (!studio.picture) return undefined
  const frame = frameOf(worldOf(exampleScene(id, CELLS.width, CELLS.height)))
  studio.picture.draw(frame, { left: 0, top: 0, scale: SCALE }, { heat: false, reducedMotion: false, plain: false })
  const pen = sheet(STILL.width, STILL.height)
  pen.drawImage(studio.canvas, 0, 0)
  return pen.canvas
}

function closeStudio(): void {
  studio?.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext()
  studio = undefined
}

/** Undefined without WebGL2. Each is drawn once and in a task of its own, so that a dialog stays responsive. */
export function stillOf(id: ExampleId): Promise<HTMLCanvasElement | undefined> {
  let still = stills.get(id)
  if (!still && typeof WebGL2RenderingContext !== 'undefined') {
    waiting++
    still = queue
      .then(() => new Promise((resolve) => setTimeout(resolve)))
      .then(() => drawStill(id))
      .finally(() => --waiting === 0 && closeStudio())
    queue = Promise.allSettled([still])
    stills.set(id, still)
  }
  return still ?? Promise.resolve(undefined)
}
