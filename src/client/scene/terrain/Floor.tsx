import { useEffect, useMemo, type ReactNode } from 'react'
import { Vector3, type BufferGeometry, type ShaderMaterialParameters } from 'three'
import type { Hex } from '../../../lib/hex'
import { clamp, lerp } from '../../../lib/maths'
import type { Stair } from '../../../rules/map/terrain'
import type { Model } from '../draw/Figures'
import { groundOf, tile, type Lamp } from '../island/ground'
import { floorOf } from '../space'
import { edgesOf, SIXTH } from './edges'

/** What all the floors of a world share. */
export interface Paving {
  shader: ShaderMaterialParameters
  lamps: readonly Lamp[]
  stairs: readonly Stair[]
}

const BRIGHTNESS = { under: 0.36, high: 1.35 }

/** The lowest that a level tile goes. */
const BEVEL = -0.1

/** A tunnel's mouth is fully dark where it meets the roof. */
const DUSK_DEPTH = floorOf(-1) / 2

/** A tile at either end of a stair leans into it. */
function shapeOf(at: Hex, stairs: readonly Stair[]): Model {
  if (!stairs.some(({ low, high }) => [low, high].some(({ q, r }) => q === at.q && r === at.r))) return tile
  // Steps are built on the lower tile, which stays flat beneath them.
  const slopes = stairs.filter(({ kind, high }) => kind === 'mouth' || high.z === at.z)
  const rises = edgesOf(at, slopes).map(({ from }) => from.y - floorOf(at.z))
  return () => {
    const shape = tile()
    const positions = shape.getAttribute('position')
    const vertex = new Vector3()
    for (let i = 0; i < positions.count; i++) {
      const { x, y, z } = vertex.fromBufferAttribute(positions, i)
      positions.setY(i, y + (rises.at(Math.round(Math.atan2(x, z) / SIXTH)) ?? 0) * Math.hypot(x, z))
    }
    shape.computeVertexNormals()
    return shape
  }
}

/** Dark underground, and paler on high, so that levels are told apart from above. */
function shaded(ground: BufferGeometry): BufferGeometry {
  const [positions, paint] = [ground.getAttribute('position'), ground.getAttribute('paint')]
  const [lights, light] = [ground.getAttribute('light'), new Vector3()]
  for (let i = 0; i < positions.count; i++) {
    const y = positions.getY(i)
    const share = clamp(y / (y < 0 ? DUSK_DEPTH : floorOf(1)), 0, 1)
    const shade = lerp(1, y < 0 ? BRIGHTNESS.under : BRIGHTNESS.high, share)
    light.fromBufferAttribute(lights, i).multiplyScalar(y < BEVEL ? 1 - share : 1)
    lights.setXYZ(i, light.x, light.y, light.z)
    paint.setXYZ(i, paint.getX(i) * shade, paint.getY(i) * shade, paint.getZ(i) * shade)
  }
  return ground
}

/** Stone tiles, on any level. */
export function Floor({ tiles, paving }: { tiles: readonly Hex[]; paving: Paving }): ReactNode {
  const { shader, lamps, stairs } = paving
  const geometry = useMemo(() => shaded(groundOf(tiles, lamps, (at) => shapeOf(at, stairs))), [tiles, lamps, stairs])
  useEffect(() => () => geometry.dispose(), [geometry])

  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <shaderMaterial args={[shader]} />
    </mesh>
  )
}
