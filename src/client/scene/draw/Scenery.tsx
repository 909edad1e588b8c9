import { useThree } from '@react-three/fiber'
import { useEffect, useMemo, type ReactNode } from 'react'
import { MIDDLE } from '../space'
import { bake, type Prop } from './bake'
import { Figures } from './Figures'

/** Opaque things that never move, merged into one figure that is sent to the graphics card once. */
export function Scenery({ props }: { props: readonly Prop[] }): ReactNode {
  const invalidate = useThree((state) => state.invalidate)
  const figures = useMemo(() => {
    const made = new Figures('opaque')
    made.draw(() => bake(props), { at: MIDDLE })
    return made
  }, [props])

  useEffect(() => {
    invalidate()
    return () => figures.release()
  }, [figures, invalidate])

  return <primitive object={figures} />
}
