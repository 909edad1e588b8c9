import { POUR_HARMS } from '../../../content/pours'
import { hexKey } from '../../../lib/hex'
import type { Puddle } from '../../pours/puddles'
import type { Battle, Enemy } from '../battle'
import { wound } from '../damage'
import { TICK_SECONDS } from '../time'

/** The harm is dealt every tick, but told of only this often. */
const TICKS_BETWEEN_EVENTS = 6

export const puddleUnder = ({ puddles }: Battle, enemy: Enemy): Puddle | undefined =>
  puddles.size === 0 || enemy.traits.flying ? undefined : puddles.get(hexKey(enemy.at))

export function soakEnemies(battle: Battle): void {
  if (battle.puddles.size === 0) return
  const before = battle.damage
  for (const enemy of battle.enemies) {
    for (const cause of puddleUnder(battle, enemy)?.harms ?? []) {
      if (enemy.state !== 'alive') break
      if (battle.tick % TICKS_BETWEEN_EVENTS === 0) battle.events.push({ type: 'hurt', cause, enemy })
      wound(battle, enemy, enemy.maxHealth * POUR_HARMS[cause] * TICK_SECONDS)
    }
  }
  battle.pourDamage += battle.damage - before
}
