import type { Enemy, Fighter } from '../../../rules/battle/battle'
import { TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import { chestHeightOf } from '../enemies/stature'
import {
  groundDistance,
  HEX_WIDTH,
  placeAt,
  placeBetween,
  placeBetweenTicks,
  placeOf,
  stepTowards,
  yawTowards,
  type Place,
} from '../space'
import { heartOf, TOWER_LOOKS } from '../towers/towerLooks'
import { shotColour } from './colours'
import type { Effect } from './effect'
import { flash, laser, pop, ripple } from './flourishes'
import { shotLookOf } from './shotLooks'
import { spray } from './spray'
import { arrow, lightning, toll } from './strikes'

/** From a turret's pivot to the mouth of its barrel. */
const BARREL = 0.8

export const chestOf = (enemy: Enemy, { battle }: BattleFeed): Place =>
  placeAt(enemy, chestHeightOf(enemy, battle.cover))

/** What leaves a tower. It is seen even when a shield stops it. */
export function shotEffects(by: Fighter, targets: readonly Enemy[], feed: BattleFeed): Effect[] {
  const { attack, range } = by.spec
  const [target] = targets
  if (!attack || attack.continuous || !target) return []
  const [gem, aim] = [placeOf(by.tower.at, heartOf(by.tower)), chestOf(target, feed)]
  const following = (): Place => placeBetweenTicks(target, feed.between, aim.y)
  const colour = TOWER_COLOURS[by.tower.kind]
  const reach = (range + 0.5) * HEX_WIDTH
  const { delivery } = attack

  switch (delivery.type) {
    case 'laser':
      return [laser(gem, following, '#b8dcff', 0.5, 0.15)]
    case 'focus': {
      const strength = Math.min(1 + delivery.step * by.streak, delivery.most)
      return [laser(gem, following, '#e0a8ff', 0.2 + 0.13 * strength, 0.4), pop(aim, 'ring', colour, strength * 0.5)]
    }
    case 'chain':
      return [lightning([gem, ...targets.map((enemy) => chestOf(enemy, feed))], colour)]
    case 'ray': {
      // Past its target it flies level, or it would dive into the ground.
      const end = placeBetween(gem, aim, reach / Math.max(groundDistance(gem, aim), 1))
      return [arrow(gem, aim, colour), arrow(aim, { ...end, y: aim.y }, colour)]
    }
    case 'area':
      return toll(gem, colour, reach)
    default: {
      const muzzle = TOWER_LOOKS[by.tower.kind].turret ? stepTowards(gem, yawTowards(gem, aim), BARREL) : gem
      return [flash(muzzle, shotColour(attack), 1.4, 0.12)]
    }
  }
}

export function hitEffects(by: Fighter, enemy: Enemy, feed: BattleFeed): Effect[] {
  const { attack } = by.spec
  if (!attack) return []
  const at = chestOf(enemy, feed)
  const { kind } = by.tower
  if (attack.continuous) {
    const embers = spray(at, TOWER_COLOURS[kind], { count: 2, reach: 0.6, size: 0.7, seconds: 0.4, lift: 1 })
    return attack.delivery.type === 'area' ? [ripple(at, TOWER_COLOURS[kind], 2.6, 0.25), embers] : [embers]
  }

  const [colour, { motes, moteSize }] = [shotColour(attack), shotLookOf(kind)]
  return [
    flash(at, colour, 1.5, 0.12),
    spray(at, TOWER_COLOURS[kind], { count: 5, reach: 1.2, size: moteSize, seconds: 0.3, glyph: motes }),
  ]
}
