import type { Point } from '../../../lib/hex'
import type { BattleEvent, Enemy } from '../../../rules/battle/battle'
import { ENEMY_COLOURS, TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import { lookOf } from '../enemies/enemyLooks'
import { PALETTE } from '../palette'
import { HEX_WIDTH, LEVEL_HEIGHT, placeAt, placeOf } from '../space'
import { chestOf, hitEffects, shotEffects } from './attackEffects'
import type { Effect } from './effect'
import { comet, flash, floatingSign, pillar, ripple, spray } from './flourishes'
import { festivalBurst } from './strikes'

const HURT_COLOURS = { poison: PALETTE.poison, jade: PALETTE.jade, ore: PALETTE.oreLight, link: PALETTE.link }

function blink(enemy: Enemy, point: Point): Effect[] {
  const to = chestOf(enemy)
  const from = placeAt(point, to.y)
  return [
    spray(from, PALETTE.blink, { count: 7, reach: 0.8, size: 1.1, seconds: 0.6, glyph: 'puff', additive: 0.2 }),
    comet(from, to, PALETTE.blink, 0.2),
    ripple(to, PALETTE.blink, 3.2),
  ]
}

function death(enemy: Enemy): Effect[] {
  const [at, colour, { size }] = [chestOf(enemy), ENEMY_COLOURS[enemy.kind], lookOf(enemy.kind)]
  return [
    flash(at, colour, size * 3, 0.3),
    ripple(at, colour, size * 2.6),
    spray(at, colour, {
      count: 10,
      reach: size * 1.3,
      size: 0.26,
      seconds: 0.8,
      glyph: 'square',
      lift: -0.7,
      additive: 0,
    }),
    spray(at, PALETTE.flame, { count: 5, reach: size * 0.6, size: 0.8, seconds: 1, lift: 2.2 }),
  ]
}

export function battleEffects(event: BattleEvent, feed: BattleFeed): Effect[] {
  switch (event.type) {
    case 'shot':
      return shotEffects(event.by, event.targets, feed)
    case 'hit':
      return hitEffects(event.by, event.enemy)
    case 'blocked':
      return [floatingSign(chestOf(event.enemy), 'shield', PALETTE.shield, { lift: 0.3, seconds: 0.3 })]
    case 'dodged':
      return [floatingSign(chestOf(event.enemy), 'swerve', PALETTE.paper)]
    case 'blinked':
      return blink(event.enemy, event.from)
    case 'blast': {
      const at = placeAt(event.at, event.level * LEVEL_HEIGHT + 1.2)
      return festivalBurst(at, TOWER_COLOURS[event.by.tower.kind], event.radius * HEX_WIDTH, event.by.shots)
    }
    case 'hurt':
      return [
        spray(chestOf(event.enemy), HURT_COLOURS[event.cause], {
          count: 4,
          reach: 0.7,
          size: 0.55,
          seconds: 0.4,
          lift: 0.6,
        }),
      ]
    case 'killed':
      return death(event.enemy)
    case 'leaked': {
      const at = chestOf(event.enemy)
      return [pillar(at, PALETTE.refused, 0.7), ripple(at, PALETTE.refused, 9, 0.7), flash(at, PALETTE.refused, 6, 0.4)]
    }
    case 'oreSpent': {
      const at = placeOf(event.ore.at, 0.4)
      return [
        ripple(at, PALETTE.ore, 5, 0.8),
        spray(at, PALETTE.oreLight, { count: 12, reach: 1.8, size: 0.7, seconds: 0.9, lift: -0.6 }),
      ]
    }
  }
}
