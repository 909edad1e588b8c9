import { useEffect, useRef, type ReactElement } from 'react'
import { exampleScene, type ExampleId } from '../../../../sand/examples/examples'
import { ID, SHADES, shadeOf } from '../../../../sand/cell'
import { paintNight, sheet } from './night'
import { palettePixels } from './palette'

const WIDTH = 240
const HEIGHT = 150

function stillOf(id: ExampleId): HTMLCanvasElement {
  const palette = palettePixels()
  const pen = sheet(WIDTH, HEIGHT)
  const image = pen.createImageData(WIDTH, HEIGHT)
  exampleScene(id, WIDTH, HEIGHT).cells.forEach((cell, at) => {
    const from = ((cell & ID) * SHADES + shadeOf(cell)) * 4
    image.data.set(palette.subarray(from, from + 4), at * 4)
  })
  pen.putImageData(image, 0, 0)
  pen.globalCompositeOperation = 'destination-over'
  const sky = sheet(WIDTH, HEIGHT)
  paintNight(sky, WIDTH, HEIGHT)
  pen.drawImage(sky.canvas, 0, 0)
  return pen.canvas
}

/** A still of an example, 8 wide by 5 high. It is decoration: name the example beside it. */
export function ExamplePicture({ id }: { id: ExampleId }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    if (typeof ImageData !== 'undefined') canvas.current?.getContext('2d')?.drawImage(stillOf(id), 0, 0)
  }, [id])
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} style={{ display: 'block', width: '100%' }} aria-hidden />
}
