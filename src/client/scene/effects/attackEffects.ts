import type { Enemy, Fighter } from '../../../rules/battle/battle'
import { TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import { chestHeightOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { groundDistance, HEX_WIDTH, placeAt, placeBetween, placeBetweenTicks, placeOf, type Place } from '../space'
import { heartOf } from '../towers/towerLooks'
import type { Effect } from './effect'
import { flash, laser, ripple, spray } from './flourishes'
import { shotColour } from './shotColour'
import { arrow, lightning, toll } from './strikes'

/** A sector hits 24 times a second, and only every so many are shown. */
const SECTOR_HITS_PER_FLASH = 3

export const chestOf = (enemy: Enemy): Place => placeAt(enemy, chestHeightOf(enemy))

/** What leaves a tower. It is seen even when a shield stops it. */
export function shotEffects(by: Fighter, targets: readonly Enemy[], feed: BattleFeed): Effect[] {
  const { attack, range } = by.spec
  const [target] = targets
  if (!attack || attack.continuous || !target) return []
  const [gem, aim] = [placeOf(by.tower.at, heartOf(by.tower)), chestOf(target)]
  const following = (): Place => placeBetweenTicks(target, feed.between, aim.y)
  const colour = TOWER_COLOURS[by.tower.kind]
  const reach = (range + 0.5) * HEX_WIDTH
  const { delivery } = attack

  switch (delivery.type) {
    case 'laser':
      return [laser(gem, following, '#b8dcff')]
    case 'focus': {
      const strength = Math.min(1 + delivery.step * by.streak, delivery.most)
      return [
        laser(gem, following, colour, { width: 0.42 * strength, seconds: 0.5 }),
        flash(aim, colour, strength * 1.2),
      ]
    }
    case 'chain':
      return [lightning([gem, ...targets.map(chestOf)], colour), flash(gem, colour, 3)]
    case 'ray': {
      // Past its target it flies level, or it would dive into the ground.
      const end = placeBetween(gem, aim, reach / Math.max(groundDistance(gem, aim), 1))
      return [arrow(gem, aim, colour), arrow(aim, { ...end, y: aim.y }, colour)]
    }
    case 'area':
      return [...toll(gem, colour, reach), flash(gem, colour, 3)]
    default:
      return [flash(gem, shotColour(attack), 1.7, 0.14)]
  }
}

export function hitEffects(by: Fighter, enemy: Enemy): Effect[] {
  const { attack } = by.spec
  if (!attack) return []
  const at = chestOf(enemy)
  if (attack.delivery.type === 'sector')
    return by.shots % SECTOR_HITS_PER_FLASH === 0 ? [flash(at, PALETTE.white, 1.5, 0.12)] : []
  if (attack.continuous) return [ripple(at, '#ff8a1f', 2.6, 0.25)]

  const colour = shotColour(attack)
  return [flash(at, colour, 1.5, 0.16), spray(at, colour, { count: 5, reach: 0.95, size: 0.6, seconds: 0.3 })]
}
