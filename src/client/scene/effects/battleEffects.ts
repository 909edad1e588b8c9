import type { BattleEvent, Enemy, Fighter } from '../../../rules/battle/battle'
import { ENEMY_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import { lookOf } from '../enemies/enemyLooks'
import { chestHeightOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { placeAt, placeBetweenTicks, placeOf, type Place } from '../space'
import { heartOf } from '../towers/towerLooks'
import type { Effect } from './effect'
import { flash, laser, pillar, ripple, spray } from './flourishes'
import { shotColour } from './shotColour'

const HURT_COLOURS = { poison: PALETTE.poison, jade: PALETTE.jade, ore: PALETTE.oreLight, link: PALETTE.link }
/** A sector hits 24 times a second, and only every so many are shown. */
const SECTOR_HITS_PER_FLASH = 3

const chestOf = (enemy: Enemy): Place => placeAt(enemy, chestHeightOf(enemy))
const gemOf = ({ tower }: Fighter): Place => placeOf(tower.at, heartOf(tower))

function hit(by: Fighter, enemy: Enemy, feed: BattleFeed): Effect[] {
  const { attack } = by.spec
  if (!attack) return []
  const at = chestOf(enemy)
  const colour = shotColour(attack)
  const sparks = spray(at, colour, { count: 5, reach: 0.95, size: 0.6, seconds: 0.3 })

  switch (attack.delivery.type) {
    case 'laser':
      return [
        laser(gemOf(by), () => placeBetweenTicks(enemy, feed.between, at.y), '#b8dcff'),
        flash(at, colour, 2),
        sparks,
      ]
    case 'area':
      return [ripple(at, '#ff8a1f', 2.6, 0.25)]
    case 'sector':
      return by.shots % SECTOR_HITS_PER_FLASH === 0 ? [flash(at, PALETTE.white, 1.5, 0.12)] : []
    default:
      return [flash(at, colour, 1.5, 0.16), sparks]
  }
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
    case 'shot': {
      const { attack } = event.by.spec
      return attack && !attack.continuous ? [flash(gemOf(event.by), shotColour(attack), 1.7, 0.14)] : []
    }
    case 'hit':
      return hit(event.by, event.enemy, feed)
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
    default:
      return []
  }
}
