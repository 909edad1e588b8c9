import { TRAITS } from '../../../content/traits'
import { hexDistance } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import type { Battle } from '../../../rules/battle/battle'
import { isRushing } from '../../../rules/battle/traits/rush'
import { isScreened } from '../../../rules/map/terrain'
import type { Model } from '../draw/Figures'
import type { Painter } from '../draw/Painter'
import { around, joined, piece } from '../draw/sculpt'
import { hoop, spike } from '../draw/shapes'
import { PALETTE } from '../palette'
import { HEX_WIDTH, placeBetween, placeOf, stepTowards } from '../space'
import { lookOf } from './enemyLooks'
import type { Presence } from './presence'

type Sign = (paint: Painter, presence: Presence, battle: Battle, time: number) => void

const MOTES = [0, 1 / 3, 2 / 3]

const crown: Model = () =>
  joined(
    piece(hoop(0.22, 0.05, 10), PALETTE.elite, { glow: 0.8 }),
    around(5, () =>
      piece(spike(0.09, 0.3), [PALETTE.elite, PALETTE.white], { at: [0, 0, 0.21], turn: [0.25, 0, 0], glow: 0.8 }),
    ),
  )

/** An elite walks crowned, before an eclipse: a black disc with a crimson rim. */
const elite: Sign = (paint, { enemy, size, girth, middle, crown: at }, _battle, time) => {
  if (!enemy.elite) return
  paint.halos.draw('disc', { at: middle, size: girth, colour: PALETTE.ink, opacity: 0.8 })
  paint.halos.draw('ring', { at: middle, size: girth * 1.1, colour: PALETTE.elite })
  paint.figures.draw(crown, { at, size, yaw: time * 1.5 })
}

/** A boss walks in a turning seal, with ghost fires about it. */
const majesty: Sign = (paint, { enemy, feet, size, middle, girth }, _battle, time) => {
  const { boss, colour } = lookOf(enemy.kind)
  if (!boss) return
  paint.halo(middle, girth * 1.7, colour, 0.5)
  paint.decal('wave', { at: feet, size: size * 1.9, colour: PALETTE.refused, opacity: 0.7 })
  paint.decal('hexCorners', { at: feet, size: size * 2.15, colour: PALETTE.brass, opacity: 0.8, spin: time * 0.5 })
  for (const phase of MOTES) {
    const at = stepTowards(middle, time + phase * FULL_TURN, girth * 0.55)
    paint.air.draw('glow', { at, size: 1.2, height: 1.7, colour: PALETTE.magical, up: 0.15 })
    paint.air.draw('disc', { at, size: 0.24, height: 0.32, colour: PALETTE.paper })
  }
}

const rush: Sign = (paint, { enemy, heading, size, middle }, { tick }) => {
  if (enemy.trapped || !isRushing(enemy, tick)) return
  for (const side of [-1, 0, 1]) {
    const from = stepTowards(middle, heading + Math.PI / 2, side * size * 0.35, side === 0 ? 0.2 : -0.2)
    const streak = { width: 0.25, colour: PALETTE.rush, heat: 0.4, tapered: true }
    paint.beams.draw(stepTowards(from, heading, -2.6), stepTowards(from, heading, -size * 0.4), streak)
  }
}

const armourAura: Sign = (paint, { enemy, feet }, _battle, time) => {
  if (!enemy.traits.armourAura) return
  const age = (time * 0.5 + enemy.id * 0.37) % 1
  const size = age * TRAITS.armourAura.radius * HEX_WIDTH * 2.4
  paint.decal('hexOutline', { at: feet, size, colour: PALETTE.brass, opacity: (1 - age) * 0.55 })
}

/** Ore leaps in an arc from each source within reach to the thief, high enough to clear the towers between. */
const theft: Sign = (paint, { enemy, middle }, { sources, cover }, time) => {
  if (!enemy.stealing) return
  for (const ore of sources) {
    if (hexDistance(ore.at, enemy.at) > TRAITS.thief.radius || isScreened(cover, ore.at, enemy.at)) continue
    const from = placeOf(ore.at, 0.8)
    paint.beams.draw(from, middle, { width: 0.2, colour: PALETTE.ore, opacity: 0.8 })
    for (const phase of MOTES) {
      const share = (time * 0.8 + phase) % 1
      const gem = { size: 0.62, colour: PALETTE.oreLight, up: Math.sin(share * Math.PI) * 0.8 }
      paint.signs.draw('pip', { at: placeBetween(from, middle, share), ...gem })
    }
  }
}

const SIGNS = [elite, majesty, armourAura, theft, rush]

/** What an enemy's traits look like around its body. */
export const drawTraits: Sign = (...scene) => SIGNS.forEach((sign) => sign(...scene))
