import { CanvasTexture } from 'three'
import { required } from '../../../lib/required'

type Painting = (pen: CanvasRenderingContext2D) => void

const painted = new WeakMap<Painting, HTMLCanvasElement>()

function canvasOf(size: number, paint: Painting): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  // A canvas in main memory is not wiped when the graphics process is.
  paint(required(canvas.getContext('2d', { willReadFrequently: true }) ?? undefined, '2D canvas'))
  painted.set(paint, canvas)
  return canvas
}

/** A square texture painted with the 2D canvas. The same `paint` is run once, however many scenes come and go. */
export const paintTexture = (size: number, paint: Painting): CanvasTexture =>
  Object.assign(new CanvasTexture(painted.get(paint) ?? canvasOf(size, paint)), { premultiplyAlpha: true })
