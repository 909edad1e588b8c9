import { type Hex } from '../../../lib/hex'
import type { Tower } from '../../../rules/run'
import { useRig } from '../camera/rigContext'
import { useSignScale } from '../camera/useSignScale'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { drawHexMark } from './drawHexMark'
import { hintArrow } from './hintArrow'

/** A bouncing arrow in a shaft of light, over each hex that the Hint speaks of. */
export function HintPointers({ hexes, towers }: { hexes: readonly Hex[]; towers: readonly Tower[] }): null {
  const rig = useRig()
  const signScale = useSignScale()

  useDraw((paint, { idle }) => {
    const [colour, bounce] = [PALETTE.hint, Math.abs(Math.sin(idle * 3))]
    for (const hex of hexes) {
      drawHexMark(paint, 'hex', hex, { colour, opacity: 0.4 })
      drawHexMark(paint, 'hexOutline', hex, { colour, swell: 1.08 + bounce * 0.1 })
      paint.beams.draw(placeOf(hex, 5), placeOf(hex), { width: 1.6, colour, opacity: 0.3, tapered: true })
      const { centre, size } = hintArrow(hex, towers, rig.view, signScale())
      paint.signs.draw('pointer', { at: centre, size, colour, up: size * (bounce * 0.2 - 0.05) })
    }
  })

  return null
}
