import { useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent } from 'react'
import type { SceneProps } from './contract'

/** three uploads everything again by itself after a restore; all that it lacks is being asked for a frame. */
export function ContextWatch({ onChange }: { onChange: SceneProps['onContextChange'] }): null {
  const canvas = useThree((state) => state.gl.domElement)
  const invalidate = useThree((state) => state.invalidate)
  const report = useEffectEvent((lost: boolean) => {
    onChange?.(lost)
    invalidate()
  })

  useEffect(() => {
    const watching = new AbortController()
    canvas.addEventListener('webglcontextlost', () => report(true), { signal: watching.signal })
    canvas.addEventListener('webglcontextrestored', () => report(false), { signal: watching.signal })
    return () => watching.abort()
  }, [canvas])

  return null
}
