import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { DoubleSide, type ShaderMaterial } from 'three'
import { hexKey } from '../../../lib/hex'
import type { Cover } from '../../../rules/map/terrain'
import { COVER_ORDER } from '../draw/Painter'
import { rgb } from '../draw/rgb'
import { useDraw } from '../draw/useDraw'
import { ribbonOf, type Bend } from './ribbon'
import { ribbonShader } from './ribbonShader'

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
  const own = useMemo(() => ribbonShader(hidden), [hidden])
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
