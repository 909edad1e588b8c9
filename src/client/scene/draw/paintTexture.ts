import { CanvasTexture } from 'three'
import { required } from '../../../lib/required'

/** A square texture painted with the 2D canvas. The canvas is kept, so it outlives a lost graphics context. */
export function paintTexture(size: number, paint: (pen: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  // A canvas in main memory is not wiped when the graphics process is.
  paint(required(canvas.getContext('2d', { willReadFrequently: true }) ?? undefined, '2D canvas'))
  return Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true })
}
