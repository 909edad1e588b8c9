import { useEffect, useRef, type ReactElement } from 'react'
import type { ExampleId } from '../../../../sand/examples/examples'
import { STILL, stillOf } from './stills'

/** A still of an example, 8 wide by 5 high. It is decoration: name the example beside it. */
export function ExamplePicture({ id }: { id: ExampleId }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    void stillOf(id).then((still) => still && canvas.current?.getContext('2d')?.drawImage(still, 0, 0))
  }, [id])
  return <canvas ref={canvas} {...STILL} style={{ display: 'block', width: '100%' }} aria-hidden />
}
