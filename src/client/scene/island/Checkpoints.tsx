import type { Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import { litCheckpoints } from '../../../rules/battle/wave'
import type { Route } from '../../../rules/map/route'
import { drawHexMark } from '../board/drawHexMark'
import { useSignScale } from '../camera/useSignScale'
import type { BattleFeed } from '../contract'
import { NUMERALS } from '../draw/glyphs'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { paperLantern } from './gateModels'

interface CheckpointsProps {
  checkpoints: readonly Hex[]
  route: Route
  battle: BattleFeed | undefined
}

/** It grows a little from afar, to keep its numeral legible. */
const SIZE = { least: 1.2, most: 1.7 }
/** High enough for the spirits to pass beneath. */
const HEIGHT = 2.6

/** Numbered lanterns, which blaze up once a whole wave has passed them. */
export function Checkpoints({ checkpoints, route, battle }: CheckpointsProps): null {
  const signScale = useSignScale()

  useDraw((paint, { idle }) => {
    const passed = battle ? litCheckpoints(battle.battle, route) : 0
    const size = clamp(signScale(), SIZE.least, SIZE.most)
    for (const [index, hex] of checkpoints.entries()) {
      const lit = index < passed
      const at = placeOf(hex, HEIGHT + Math.sin(idle * 1.2 + index) * 0.08)
      const colour = lit ? '#ffd75e' : '#f2573c'
      drawHexMark(paint, 'hex', hex, { colour, opacity: 0.4 })
      drawHexMark(paint, 'hexOutline', hex, { colour: PALETTE.lamplight, swell: 0.95 })
      const swung = Math.sin(idle + index)
      paint.fixtures.draw(paperLantern, { at, size, tint: lit ? 1.45 : 1, roll: swung * 0.05, swung })
      paint.halo(at, size * (lit ? 5 : 3.6), lit ? PALETTE.lamplight : colour, lit ? 1 : 0.6)
      if (lit) paint.air.draw('spark', { at, size: size * 3.6, colour: PALETTE.lamplight, opacity: 0.6, additive: 1 })
      paint.text(NUMERALS[index] ?? String(index + 1), {
        at,
        size: size * 0.7,
        up: -0.08 * size,
        colour: PALETTE.paper,
      })
    }
  })

  return null
}
