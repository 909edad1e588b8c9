import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { DoubleSide, Vector4, type ShaderMaterial } from 'three'
import { rgb } from '../draw/rgb'
import { useDraw } from '../draw/useDraw'
import { ribbonOf, type Bend } from './ribbon'

interface RouteRibbonProps {
  bends: readonly Bend[]
  colour: string
  opacity: number
  bold?: boolean
}

const HEXES_PER_SECOND = 0.45
/** Above the painter's shadows and pools of light, and below its marks. */
const RENDER_ORDER = 0.5

const vertexShader = /* glsl */ `
  varying vec2 spot;

  void main() {
    spot = uv;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`

const fragmentShader = /* glsl */ `
  uniform vec4 tint;
  uniform float flow;
  varying vec2 spot;

  void main() {
    float off = abs(spot.y);
    float phase = fract(spot.x - flow + off * 0.14);
    // A bead of light with a pointed head and a tail, so that even a still picture shows the way.
    float bead = phase * phase * phase * smoothstep(1.0, 0.96, phase);
    float core = smoothstep(0.3 + bead * 0.4, 0.08 + bead * 0.4, off);
    gl_FragColor = vec4(tint.rgb, tint.a * (0.16 * smoothstep(1.0, 0.5, off) + core * (0.16 + bead * 0.75)));
  }
`

const shader = () => ({
  vertexShader,
  fragmentShader,
  uniforms: { tint: { value: new Vector4() }, flow: { value: 0 } },
})

/** A ribbon on the ground, with beads of light that flow along it. */
export function RouteRibbon({ bends, colour, opacity, bold }: RouteRibbonProps): ReactNode {
  const geometry = useMemo(() => ribbonOf(bends, bold ? 0.62 : 0.5), [bends, bold])
  useEffect(() => () => geometry.dispose(), [geometry])
  const own = useMemo(() => shader(), [])
  const material = useRef<ShaderMaterial>(null)

  useDraw((_, { idle }) => {
    const { tint, flow } = material.current?.uniforms ?? {}
    if (!tint || !flow) return
    tint.value = [...rgb(colour), opacity]
    flow.value = (idle * HEXES_PER_SECOND) % 1
  })

  return (
    <mesh geometry={geometry} renderOrder={RENDER_ORDER} frustumCulled={false} visible={bends.length > 0}>
      <shaderMaterial ref={material} args={[own]} side={DoubleSide} depthWrite={false} forceSinglePass transparent />
    </mesh>
  )
}
