import { useEffect, useState, type ReactNode } from 'react'
import { LinearFilter } from 'three'
import { paintNight } from './paintNight'
import { ON_BACKDROP } from './river'
import { Stars } from './Stars'

const vertexShader = /* glsl */ `
  varying vec2 spot;
  ${ON_BACKDROP}

  void main() {
    spot = uv;
    gl_Position = onBackdrop(vec2(uv.x, 1.0 - uv.y));
  }
`

const fragmentShader = /* glsl */ `
  uniform sampler2D night;
  varying vec2 spot;

  void main() {
    gl_FragColor = texture2D(night, spot);
  }
`

/** After the island, so that only the pixels it leaves are shaded. */
const RENDER_ORDER = 1

export function Sky(): ReactNode {
  const [night] = useState(() => Object.assign(paintNight(), { minFilter: LinearFilter, generateMipmaps: false }))
  const [shader] = useState(() => ({ vertexShader, fragmentShader, uniforms: { night: { value: night } } }))
  useEffect(() => () => night.dispose(), [night])

  return (
    <>
      <mesh frustumCulled={false} renderOrder={RENDER_ORDER}>
        <planeGeometry />
        <shaderMaterial args={[shader]} depthWrite={false} />
      </mesh>
      <Stars />
    </>
  )
}
