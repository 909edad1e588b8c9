import { HAZARDS } from '../../../content/energy'
import { hexKey } from '../../../lib/hex'
import type { Battle } from '../battle'
import { wound } from '../damage'
import { TICKS_PER_SECOND } from '../time'

function pulse(battle: Battle, cause: keyof typeof HAZARDS): void {
  const { damagePerSecond, ticksPerSecond } = HAZARDS[cause]
  if ((battle.tick + 1) % (TICKS_PER_SECOND / ticksPerSecond) !== 0) return
  for (const enemy of battle.enemies) {
    if (enemy.state !== 'alive' || !battle.hazards[cause].has(hexKey(enemy.at))) continue
    battle.events.push({ type: 'hurt', cause, enemy })
    wound(battle, enemy, damagePerSecond / ticksPerSecond)
  }
}

/** Ore and long links pulse on the battle's clock, and hurt whoever is there at that moment. */
export function pulseHazards(battle: Battle): void {
  pulse(battle, 'ore')
  pulse(battle, 'link')
}
