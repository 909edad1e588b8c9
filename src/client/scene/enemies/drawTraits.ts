import { TRAITS } from '../../../content/traits'
import { hexDistance } from '../../../lib/hex'
import type { Battle, Enemy } from '../../../rules/battle/battle'
import { isRushing } from '../../../rules/battle/traits/rush'
import { TOWER_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import type { Painter } from '../draw/Painter'
import { around, joined, piece } from '../draw/sculpt'
import { hoop, spike } from '../draw/shapes'
import { PALETTE } from '../palette'
import { atHeight, HEX_WIDTH, placeBetween, placeOf, stepTowards, type Place } from '../space'

/** An enemy as it is drawn in this frame. */
interface Presence {
  enemy: Enemy
  feet: Place
  yaw: number
  size: number
  height: number
}

type Sign = (paint: Painter, presence: Presence, battle: Battle, time: number) => void

const MOTES = [0, 1 / 3, 2 / 3]

const crown: Model = () =>
  joined(
    piece(hoop(0.22, 0.05, 10), PALETTE.link, { glow: 0.8 }),
    around(5, () =>
      piece(spike(0.09, 0.3), [PALETTE.link, PALETTE.flame], { at: [0, 0, 0.21], turn: [0.25, 0, 0], glow: 0.8 }),
    ),
  )

const middleOf = ({ feet, height }: Presence): Place => atHeight(feet, feet.y + height * 0.55)
const girthOf = ({ size, height }: Presence): number => Math.max(height * 1.45, size * 1.9)

export const isHealing = ({ traits, health, maxHealth, poison, jade }: Enemy): boolean =>
  traits.regeneration && health < maxHealth && !poison && !jade

/** A plumb line ties a flyer to the hex that it is over. */
const flight: Sign = (paint, { enemy, feet }) => {
  if (!enemy.traits.flying) return
  paint.beams.draw(atHeight(feet, 0), feet, { width: 0.1, colour: PALETTE.flight, opacity: 0.45 })
  paint.decal('ring', { at: feet, size: 0.7, colour: PALETTE.flight, opacity: 0.6 })
}

const elite: Sign = (paint, presence, _battle, time) => {
  const { enemy, feet, size, height } = presence
  if (!enemy.elite) return
  paint.halo(middleOf(presence), size * 3.2, PALETTE.link, 0.9)
  paint.figures.draw(crown, { at: atHeight(feet, feet.y + height + 0.25), size, yaw: time * 1.5 })
}

const shield: Sign = (paint, presence) => {
  const share = presence.enemy.shield / TRAITS.shield.hits
  if (share === 0) return
  const bubble = { at: middleOf(presence), size: girthOf(presence), colour: PALETTE.shield }
  paint.air.draw('bubble', { ...bubble, opacity: 0.45 + share * 0.45, additive: 0.5 })
}

const trap: Sign = (paint, presence) => {
  if (!presence.enemy.trapped) return
  const block = { at: middleOf(presence), size: girthOf(presence), colour: TOWER_COLOURS.AMBER }
  paint.air.draw('hex', { ...block, opacity: 0.42 })
  paint.air.draw('hexOutline', block)
}

const rush: Sign = (paint, presence, { tick }) => {
  const { enemy, yaw, size } = presence
  if (enemy.trapped || !isRushing(enemy, tick)) return
  for (const side of [-1, 0, 1]) {
    const from = stepTowards(middleOf(presence), yaw + Math.PI / 2, side * size * 0.35, side === 0 ? 0.2 : -0.2)
    paint.beams.draw(stepTowards(from, yaw, -2.6), from, { width: 0.3, colour: PALETTE.rush, heat: 0.6, tapered: true })
  }
}

const healing: Sign = (paint, { enemy, feet, size, height }, _battle, time) => {
  if (!isHealing(enemy)) return
  for (const phase of MOTES) {
    const age = (time * 0.7 + phase) % 1
    const at = stepTowards(feet, enemy.id + phase * 6, size * 0.6, height * (0.3 + age * 0.8))
    paint.air.draw('cross', { at, size: 0.4, spin: Math.PI / 4, colour: PALETTE.allowed, opacity: 1 - age * age })
  }
}

const armourAura: Sign = (paint, { enemy, feet }, _battle, time) => {
  if (!enemy.traits.armourAura) return
  const age = (time * 0.5 + enemy.id * 0.37) % 1
  const size = age * TRAITS.armourAura.radius * HEX_WIDTH * 2.4
  paint.decal('hexOutline', { at: feet, size, colour: PALETTE.brass, opacity: (1 - age) * 0.55 })
}

/** Ore streams from each source within reach to the thief. */
const theft: Sign = (paint, presence, { sources }, time) => {
  if (!presence.enemy.stealing) return
  for (const ore of sources) {
    if (hexDistance(ore.at, presence.enemy.at) > TRAITS.thief.radius) continue
    const [from, to] = [placeOf(ore.at, 0.4), middleOf(presence)]
    paint.beams.draw(from, to, { width: 0.25, colour: PALETTE.ore, opacity: 0.7 })
    for (const phase of MOTES) {
      const at = placeBetween(from, to, (time + phase) % 1)
      paint.air.draw('pip', { at, size: 0.45, colour: PALETTE.oreLight })
    }
  }
}

const SIGNS = [flight, elite, armourAura, theft, rush, healing, shield, trap]

/** What an enemy's traits and troubles look like around its body. */
export const drawTraits: Sign = (...scene) => SIGNS.forEach((sign) => sign(...scene))
