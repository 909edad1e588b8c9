import type { Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import type { Painter } from '../draw/Painter'
import type { Effect } from '../effects/effect'
import { flash, floatingSign, ripple } from '../effects/flourishes'
import { spray } from '../effects/spray'
import { PALETTE } from '../palette'
import { atHeight, groundDistance, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import { CHEST_ASIDE } from './chest'
import { keeperModel, LANTERN, YUKATA } from './keeperModel'

const SIZE = 1.2
/** Its brightness underground, where it is seen through a floor. */
const LAMPLIT = 1.25
/** In radians a second. */
const STRIDE = 20
const CHEST_REACH = 1.4

export function besideChest(feet: Place, chest: Hex, viewYaw: number): Place {
  const foot = placeOf(chest)
  const nearness = feet.y === foot.y ? CHEST_REACH - groundDistance(feet, foot) : 0
  return stepTowards(feet, viewYaw + Math.PI / 2, clamp(nearness, 0, CHEST_ASIDE))
}

/** `walkTime` is given while it walks. */
export function drawKeeper(paint: Painter, feet: Place, yaw: number, walkTime: number | undefined, idle: number): void {
  const swung = walkTime === undefined ? Math.sin(idle * 2) * 0.25 : Math.sin(walkTime * STRIDE)
  const at = atHeight(feet, feet.y + (walkTime === undefined ? 0 : Math.abs(swung) * 0.1))
  const stretch = 1 + Math.sin(idle * 3) * 0.02
  const pose = { at, yaw, size: SIZE, stretch, roll: swung * 0.08, swung, tint: feet.y < 0 ? LAMPLIT : 1 }
  paint.fixtures.draw(keeperModel, pose)
  if (paint.layered) paint.hiddenFixtures.draw(keeperModel, pose)

  const lantern = stepTowards(at, yaw + LANTERN.yaw, LANTERN.distance * SIZE, LANTERN.height * SIZE)
  paint.stain('glow', { at: feet, size: 5.5, colour: PALETTE.lamplight, opacity: 0.5, additive: 0.8 })
  paint.shadow(feet, 1)
  // Nothing hides a sign, so the keeper is never lost underground.
  if (feet.y < 0) paint.signs.draw('pointer', { at, size: 0.6, up: 1.6 + swung * 0.1, colour: YUKATA[0] })
  paint.glow(lantern, 1.5, PALETTE.lamplight, 0.4 + Math.sin(idle * 7) * 0.05)
}

/** A ring round its feet, and footprints along the way that it would take. Nothing hides them. */
export function drawInHand(paint: Painter, feet: Place, path: readonly Hex[], idle: number): void {
  const colour = PALETTE.selected
  paint.overlay.draw('ring', { at: feet, size: 1.8 + Math.sin(idle * 4) * 0.08, colour })
  path.slice(1).forEach((next, step) => {
    const [from, to] = [placeOf(path[step] ?? next), placeOf(next)]
    const spin = yawTowards(from, to)
    for (const side of [-1, 1]) {
      const at = stepTowards(placeBetween(from, to, 0.6 + side * 0.25), spin + Math.PI / 2, side * 0.16)
      paint.overlay.draw('disc', { at, size: 0.22, height: 0.42, spin, colour })
    }
  })
}

export const coins = (at: Place): Effect[] => [
  flash(at, PALETTE.selected, 6, 0.5),
  ripple(at, PALETTE.selected, 6, 0.9),
  floatingSign(at, 'sack', PALETTE.selected, { lift: 1.8, seconds: 1.4 }),
  spray(at, [PALETTE.link, PALETTE.flame], {
    count: 26,
    reach: 2,
    size: 0.36,
    slender: 0.7,
    seconds: 1.3,
    lift: 2.6,
    glyph: 'disc',
  }),
]
