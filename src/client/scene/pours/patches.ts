import { neighboursOf, sameHex, type Hex } from '../../../lib/hex'
import { sum } from '../../../lib/maths'
import type { Puddle } from '../../../rules/pours/puddles'
import { placeOf } from '../space'
import type { Patch } from './Liquids'

/** From the bottom up. */
const LAYERS = ['stone', 'lava', 'water', 'oil'] as const
const LIGHTS = { stone: undefined, lava: undefined, water: 'electricity', oil: 'fire' } as const

/** Clear of the tiles, and under the marks that lie on them. */
const HEIGHT = 0.025
const RADIUS = { alone: 0.76, afloat: 0.5 }
const FAINT = 0.85

/** A patch for each liquid of each puddle. Touching ones of a kind are joined. */
export function patchesOf(puddles: readonly Puddle[], faint?: Hex): Patch[] {
  return LAYERS.flatMap((look, layer) => {
    const alike = puddles.filter(({ elements }) => elements.includes(look))
    return alike.map(({ at, elements }) => ({
      look,
      at: placeOf(at, HEIGHT),
      size: LAYERS.slice(0, layer).some((below) => elements.includes(below)) ? RADIUS.afloat : RADIUS.alone,
      joins: sum(
        neighboursOf(at).map((next, side) => (alike.some((other) => sameHex(other.at, next)) ? 1 << side : 0)),
      ),
      lit: elements.some((element) => element === LIGHTS[look]),
      opacity: faint && sameHex(faint, at) ? FAINT : 1,
    }))
  })
}
