import { sameHex, type Hex } from '../../../lib/hex'
import type { Tower } from '../../../rules/run'
import { useSignScale } from '../camera/useSignScale'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { heightOf } from '../towers/towerLooks'
import { drawHexMark } from './drawHexMark'

/** A bouncing arrow in a shaft of light, over each hex that the Hint speaks of. */
export function HintPointers({ hexes, towers }: { hexes: readonly Hex[]; towers: readonly Tower[] }): null {
  const signScale = useSignScale()

  useDraw((paint, { idle }) => {
    const [size, colour, bounce] = [1.5 * signScale(), PALETTE.hint, Math.abs(Math.sin(idle * 3))]
    for (const hex of hexes) {
      const tower = towers.find(({ at }) => sameHex(at, hex))
      drawHexMark(paint, 'hex', hex, { colour, opacity: 0.4 })
      drawHexMark(paint, 'hexOutline', hex, { colour, swell: 1.08 + bounce * 0.1 })
      paint.beams.draw(placeOf(hex, 5), placeOf(hex), { width: 1.6, colour, opacity: 0.3, tapered: true })
      // Over a tower it leaves room for the tower's own badges.
      const at = placeOf(hex, tower ? heightOf(tower) + 1 : 0.3)
      paint.signs.draw('pointer', { at, size, colour, up: size * (0.55 + bounce * 0.25) })
    }
  })

  return null
}
