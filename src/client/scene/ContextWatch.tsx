import { useThree } from '@react-three/fiber'
import { useEffect, useEffectEvent } from 'react'
import { Mesh, Points, ShaderMaterial, Texture, type BufferGeometry, type Object3D } from 'three'
import type { SceneProps } from './contract'

/**
 * Lets go of an object's handles while that is still silent. Left until after a restore, they would be deleted from a
 * context that does not know them, with a warning each.
 */
function forgetUploads(object: Object3D): void {
  if (!(object instanceof Mesh || object instanceof Points)) return
  const geometry = object.geometry as BufferGeometry
  geometry.dispose()
  if (!(object.material instanceof ShaderMaterial)) return
  object.material.dispose()
  for (const { value } of Object.values(object.material.uniforms)) if (value instanceof Texture) value.dispose()
}

/** Reports a lost graphics context. After a restore three uploads everything again, once it is asked for a frame. */
export function ContextWatch({ onChange }: { onChange: SceneProps['onContextChange'] }): null {
  const canvas = useThree((state) => state.gl.domElement)
  const scene = useThree((state) => state.scene)
  const invalidate = useThree((state) => state.invalidate)
  const report = useEffectEvent((lost: boolean) => {
    if (lost) scene.traverse(forgetUploads)
    else invalidate()
    onChange?.(lost)
  })

  useEffect(() => {
    const watching = new AbortController()
    canvas.addEventListener('webglcontextlost', () => report(true), { signal: watching.signal })
    canvas.addEventListener('webglcontextrestored', () => report(false), { signal: watching.signal })
    return () => watching.abort()
  }, [canvas])

  return null
}
