import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react'
import { LEVELS } from '../../../content/worlds'
import type { Hex } from '../../../lib/hex'
import type { Terrain } from '../../../rules/map/terrain'
import { Figures, type Model } from '../draw/Figures'
import { joined, piece } from '../draw/sculpt'
import { flat, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { onCover } from './covers'
import { WOOD } from './planks'

/** Just under the floor, so that it shows only as the floor fades. */
const DEPTH = -0.07

const slab =
  (top: string, rim: string): Model =>
  () =>
    joined(
      piece(turned(6, [1, -0.3], [1.1, -0.03]), [PALETTE.ink, PALETTE.darkStone], { glow: 0.6 }),
      piece(turned(6, [1.1, -0.03], [0.97, 0]), rim, { glow: 1 }),
      piece(flat(0.97, 6), top, { glow: 0.8 }),
    )

const [flagstone, landing] = [slab('#6870a8', '#c4ccf4'), slab(WOOD.pale, PALETTE.flame)]

/** A solid tile under whatever stands on a roof or a deck, which tells it from what is seen beneath. */
export function Pads({ terrain, standing }: { terrain: Terrain; standing: readonly Hex[] }): ReactNode {
  const figures = useMemo(() => new Figures('opaque'), [])
  useEffect(() => () => figures.release(), [figures])

  useLayoutEffect(() => {
    for (const at of onCover(terrain, standing))
      figures.draw(at.z === LEVELS.high ? landing : flagstone, { at: placeOf(at, DEPTH) })
    return () => figures.empty()
  }, [figures, terrain, standing])

  return <primitive object={figures} />
}
