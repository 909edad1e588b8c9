import { useMemo, type ReactNode } from 'react'
import type { Color } from 'three'
import { hexDistance, hexKey, ORIGIN, type Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import type { Model } from '../draw/Figures'
import { blend, rgb } from '../draw/rgb'
import { Scenery } from '../draw/Scenery'
import { joined, piece } from '../draw/sculpt'
import { turned } from '../draw/shapes'
import { chance, rollingNoise } from '../noise'
import { placeOf } from '../space'

const GROUND = { teal: '#225f74', moss: '#457e5e', dusk: '#293672' }

/** Grey, for each tile to tint. The bevels of two neighbours meet in a groove. */
const tile: Model = () =>
  joined(
    piece(turned(6, [1, -0.09], [0.93, 0]), ['#7f89a6', '#f4f4f4']),
    piece(turned(6, [0.93, 0], [0, 0.01]), ['#e8ecf0', '#ffffff']),
  )

/** Drifts of moss over teal, a little different on every tile and bluer towards the coast. */
function toneOf(at: Hex): Color {
  const { x, z } = placeOf(at)
  const mossiness = rollingNoise(x / 7 + 40, z / 7 + 40) * 1.3 - 0.3 + chance(hexKey(at)) * 0.3
  return blend(GROUND.teal, GROUND.moss, clamp(mossiness, 0, 1))
    .lerp(rgb(GROUND.dusk), (hexDistance(at, ORIGIN) / 16) ** 2 * 0.5)
    .multiplyScalar(0.93 + chance(hexKey(at), 1) * 0.11)
}

export function HexField({ tiles }: { tiles: readonly Hex[] }): ReactNode {
  const props = useMemo(() => tiles.map((at) => ({ model: tile, at: placeOf(at), tint: toneOf(at) })), [tiles])
  return <Scenery props={props} />
}
