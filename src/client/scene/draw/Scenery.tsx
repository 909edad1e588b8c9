import { useThree } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { Figures, type Model, type Pose } from './Figures'

export interface Prop extends Pose {
  model: Model
}

/** Opaque figures that never move, and so are sent to the graphics card only once. */
export function Scenery({ props }: { props: readonly Prop[] }): ReactNode {
  const invalidate = useThree((state) => state.invalidate)
  const figures = useMemo(() => {
    const made = new Figures({ transparent: false })
    for (const prop of props) made.draw(prop.model, prop)
    return made
  }, [props])

  useEffect(() => {
    invalidate()
    return () => figures.release()
  }, [figures, invalidate])

  return <primitive object={figures} />
}
