import type { Point } from '../../../lib/hex'
import type { BattleEvent, Enemy } from '../../../rules/battle/battle'
import { POUR_COLOURS, TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import { lookOf } from '../enemies/enemyLooks'
import { flightHeightOver } from '../enemies/stature'
import { PALETTE } from '../palette'
import { atHeight, floorOf, HEX_WIDTH, placeAt, placeBetween, placeOf, stepTowards } from '../space'
import { chestOf, hitEffects, shotEffects } from './attackEffects'
import { FESTIVAL_COLOURS } from './colours'
import { after, type Effect } from './effect'
import { firework } from './firework'
import { comet, floatingSign, laser, pillar, pop, ripple } from './flourishes'
import { spray } from './spray'

/** The colour and the shape of what rises from an enemy that is hurt. */
const HURTS = {
  poison: [PALETTE.poison, 'ring'],
  jade: [PALETTE.jade, 'ring'],
  ore: [PALETTE.oreLight, 'ring'],
  link: [PALETTE.link, 'ring'],
  lava: [POUR_COLOURS.lava, 'pip'],
  fire: [POUR_COLOURS.fire, 'pip'],
  electricity: [POUR_COLOURS.electricity, 'spark'],
  steam: [POUR_COLOURS.steam, 'puff'],
} as const

/** Smoke where it was, and a thread of rings to where it is. */
function blink(enemy: Enemy, point: Point, feed: BattleFeed): Effect[] {
  const to = chestOf(enemy, feed)
  const from = placeAt(point, to.y)
  return [
    spray(from, PALETTE.blink, { count: 7, reach: 0.9, size: 1, seconds: 0.6, glyph: 'puff' }),
    laser(from, () => to, PALETTE.blink, 0.35, 0.7),
    ...[0.33, 0.66, 1].flatMap((share) =>
      after(share * 0.1, pop(placeBetween(from, to, share), 'ring', PALETTE.blink, 0.6 + share * 1.6, 0.55)),
    ),
  ]
}

/** It bursts into paper wishes, and its soul goes up to the stars. */
function death(enemy: Enemy, feed: BattleFeed): Effect[] {
  const at = chestOf(enemy, feed)
  const { colour, size, boss } = lookOf(enemy.kind)
  const paper = { count: boss ? 30 : 9, reach: size * 1.6, size: 0.18, slender: 2.2, seconds: boss ? 1.6 : 0.8 }
  return [
    ripple(at, colour, size * 2.6),
    spray(at, colour, { count: 6, reach: size * 0.9, size: 0.5, seconds: 0.35, glyph: 'disc' }),
    spray(at, FESTIVAL_COLOURS, { ...paper, glyph: 'square', lift: -0.8 }),
    ...after(0.1, comet(at, atHeight(at, at.y + size * 3), colour, 0.4)),
    ...(boss
      ? [0, 1, 2].flatMap((burst) =>
          after(0.2 + burst * 0.25, firework(stepTowards(at, burst * 2.1, 2.4, 1), 2.6, burst, 1)),
        )
      : []),
  ]
}

export function battleEffects(event: BattleEvent, feed: BattleFeed): Effect[] {
  switch (event.type) {
    case 'shot':
      return shotEffects(event.by, event.targets, feed)
    case 'hit':
      return hitEffects(event.by, event.enemy, feed)
    case 'blocked': {
      const at = chestOf(event.enemy, feed)
      // A shield shows its whole ball only as it stops a hit.
      return [
        pop(at, 'bubble', PALETTE.shield, lookOf(event.enemy.kind).size * 2.4),
        floatingSign(at, 'shield', PALETTE.shield, { size: 0.42, lift: 0.5, aside: 0.6 }),
      ]
    }
    case 'dodged':
      return [floatingSign(chestOf(event.enemy, feed), 'swerve', PALETTE.paper, { size: 0.7, aside: -0.6 })]
    case 'blinked':
      return blink(event.enemy, event.from, feed)
    case 'blast': {
      const { traits, cover } = feed.battle
      const height = event.level > 0 && traits.has('flying') ? flightHeightOver(cover) : floorOf(event.level)
      const [at, reach] = [placeAt(event.at, height + 1.2), event.radius * HEX_WIDTH]
      return [ripple(at, TOWER_COLOURS.FIREWORKS, reach * 2.2), firework(at, reach, event.by.shots, 0.7)]
    }
    case 'hurt': {
      const [colour, glyph] = HURTS[event.cause]
      const size = glyph === 'ring' ? 0.26 : 0.55
      return [
        spray(chestOf(event.enemy, feed), colour, { count: 3, reach: 0.7, size, seconds: 0.45, lift: 0.8, glyph }),
      ]
    }
    case 'killed':
      return death(event.enemy, feed)
    case 'leaked': {
      const at = chestOf(event.enemy, feed)
      return [
        pillar(at, PALETTE.refused, 0.7),
        ripple(at, PALETTE.refused, 9, 0.7),
        spray(at, [PALETTE.refused, PALETTE.ink], { count: 10, reach: 2.4, size: 0.5, seconds: 0.7, glyph: 'arrow' }),
        floatingSign(at, 'cross', PALETTE.refused, { size: 1.3, lift: 1.6, seconds: 1 }),
      ]
    }
    case 'oreSpent': {
      const at = placeOf(event.ore.at, 0.4)
      return [
        ripple(at, PALETTE.ore, 5, 0.8),
        spray(at, PALETTE.oreLight, { count: 10, reach: 1.8, size: 0.5, seconds: 0.9, lift: -0.6, glyph: 'pip' }),
      ]
    }
  }
}
