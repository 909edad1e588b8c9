import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { DoubleSide, Vector4, type ShaderMaterial } from 'three'
import { hexKey } from '../../../lib/hex'
import type { Cover } from '../../../rules/map/terrain'
import { COVER_ORDER } from '../draw/Painter'
import { rgb } from '../draw/rgb'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { ribbonOf, type Bend } from './ribbon'

interface StretchProps {
  bends: readonly Bend[]
  /** The way that these bends are part of. */
  whole?: readonly Bend[]
  colour: string
  /** At the start of the whole way. It turns to `colour` by the end, which tells apart two passes that cross. */
  firstColour?: string
  opacity: number
  bold?: boolean
  /** Thin and solid, with small beads. Merely fading it would turn it grey against the moss. */
  thread?: boolean
  /** It runs under cover: it is dotted and dim, and shows through whatever hides it. */
  hidden?: boolean
  /** Drawn after see-through cover, since it lies on top. */
  raised?: boolean
}

const HEXES_PER_SECOND = 0.45
/** Boards are paler than the ground, so it takes more light to show on them. */
const ON_DECK = 1.5
/** Above the painter's shadows and pools of light, and below its marks. */
const RENDER_ORDER = 0.5

const vertexShader = /* glsl */ `
  uniform vec4 tint;
  uniform vec3 first;
  attribute float share;
  varying vec2 spot;
  varying vec4 colour;

  void main() {
    spot = uv;
    colour = vec4(mix(first, tint.rgb, smoothstep(0.1, 0.8, share)), tint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }
`

const fragmentShader = /* glsl */ `
  uniform float flow;
  uniform float hidden;
  uniform float slim;
  varying vec4 colour;
  varying vec2 spot;

  void main() {
    float off = abs(spot.y);
    float phase = fract(spot.x - flow + off * 0.14);
    // A bead of light with a pointed head and a tail, so that even a still picture shows the way.
    float bead = phase * phase * phase * smoothstep(1.0, 0.96, phase);
    float swell = bead * (0.4 - slim * 0.18);
    float open = smoothstep(0.18 + swell, 0.06 + swell, off) * (0.3 + slim * 0.75 + bead * 0.75);
    float dots = smoothstep(0.62, 0.45, length(vec2(fract((spot.x - flow) * 3.0) * 2.3 - 1.15, off)));
    gl_FragColor = vec4(colour.rgb, colour.a * mix(open, dots, hidden));
  }
`

const shader = (hidden: boolean) => ({
  vertexShader,
  fragmentShader,
  uniforms: {
    tint: { value: new Vector4() },
    first: { value: rgb(PALETTE.route) },
    flow: { value: 0 },
    slim: { value: 0 },
    hidden: { value: Number(hidden) },
  },
  depthTest: !hidden,
})

function Stretch({
  bends,
  whole,
  colour,
  firstColour = colour,
  opacity,
  bold,
  thread = false,
  hidden = false,
  raised,
}: StretchProps): ReactNode {
  const geometry = useMemo(() => ribbonOf(bends, bold ? 0.8 : 0.6, whole), [bends, bold, whole])
  useEffect(() => () => geometry.dispose(), [geometry])
  const own = useMemo(() => shader(hidden), [hidden])
  const material = useRef<ShaderMaterial>(null)

  useDraw((_, { idle }) => {
    const { tint, first, flow, slim } = material.current?.uniforms ?? {}
    if (!tint || !first || !flow || !slim) return
    slim.value = Number(thread)
    first.value = rgb(firstColour)
    const { r, g, b } = rgb(colour)
    tint.value = [r, g, b, opacity]
    flow.value = (idle * HEXES_PER_SECOND) % 1
  })

  return (
    <group renderOrder={raised ? COVER_ORDER + RENDER_ORDER : 0}>
      <mesh geometry={geometry} renderOrder={RENDER_ORDER} frustumCulled={false} visible={bends.length > 0}>
        <shaderMaterial ref={material} args={[own]} side={DoubleSide} depthWrite={false} forceSinglePass transparent />
      </mesh>
    </group>
  )
}

/** A ribbon along the floors, with beads of light that flow along it. */
export function RouteRibbon({ bends, cover, ...look }: StretchProps & { cover: Cover }): ReactNode {
  const { open, hidden, raised } = useMemo(() => {
    const under = bends.filter(([, on]) => cover.has(hexKey(on)))
    const inSight = bends.filter((bend) => !under.includes(bend))
    return { hidden: under, open: inSight.filter(([, on]) => on.z <= 0), raised: inSight.filter(([, on]) => on.z > 0) }
  }, [bends, cover])

  return (
    <>
      <Stretch {...look} whole={bends} bends={open} />
      {hidden.length > 0 && <Stretch {...look} whole={bends} bends={hidden} hidden />}
      {raised.length > 0 && <Stretch {...look} whole={bends} bends={raised} opacity={look.opacity * ON_DECK} raised />}
    </>
  )
}
