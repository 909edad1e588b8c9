import { useEffect, useMemo, useState, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import { groundOf, type Lamp } from './ground'
import { groundShader, paintGrain } from './groundMaterial'

/** The tiles, with moss and the light of the lamps on them. */
export function HexField({ tiles, lamps }: { tiles: readonly Hex[]; lamps: readonly Lamp[] }): ReactNode {
  const geometry = useMemo(() => groundOf(tiles, lamps), [tiles, lamps])
  const [grain] = useState(paintGrain)
  const shader = useMemo(() => groundShader(grain), [grain])
  useEffect(() => () => geometry.dispose(), [geometry])
  useEffect(() => () => grain.dispose(), [grain])

  return (
    <mesh geometry={geometry} frustumCulled={false}>
      <shaderMaterial args={[shader]} />
    </mesh>
  )
}
