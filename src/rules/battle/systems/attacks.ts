import type { Attack, Delivery } from '../../../content/attacks'
import { power } from '../../../lib/maths'
import type { Battle, Fighter } from '../battle'
import { shareOfShot } from '../damage'
import { landHit } from '../effects'
import { launch } from '../launch'
import { pay } from '../power'
import { targetsOf } from '../targets'
import { ROUNDING, TICK_SECONDS } from '../time'

/** A turret follows its enemy between shots too, and lets go when the enemy is out of reach. */
export function trackTargets(battle: Battle): void {
  for (const fighter of battle.fighters) {
    const { attack } = fighter.spec
    if (attack?.delivery.type !== 'turret') continue
    fighter.target = fighter.supply && targetsOf(battle, fighter, attack)[0]
  }
}

/** What the delivery itself makes of the damage to its target number `index`. */
function emphasis(delivery: Delivery, { streak }: Fighter, index: number): number {
  if (delivery.type === 'chain') return power(delivery.falloff, index)
  return delivery.type === 'focus' ? Math.min(1 + delivery.step * streak, delivery.most) : 1
}

/** Fires once if there is a target and a source that can pay, and tells whether it did. */
function fire(battle: Battle, by: Fighter, attack: Attack): boolean {
  if (by.disarmed) return false
  const targets = targetsOf(battle, by, attack)
  if (targets.length === 0) return false
  const factor = pay(battle, by, attack.cost * shareOfShot(attack))
  if (factor === undefined) return false

  by.shots++
  by.streak = by.target === targets[0] ? by.streak + 1 : 0
  by.target = targets[0]
  battle.events.push({ type: 'shot', by, targets })
  const { delivery } = attack
  for (const [index, target] of targets.entries()) {
    const hit = { by, attack, target, damage: attack.damage * factor * emphasis(delivery, by, index), isShard: false }
    if (delivery.type === 'projectile' || delivery.type === 'turret') launch(battle, by, hit)
    else landHit(battle, hit)
  }
  return true
}

/** Spends every whole charge and carries the remainder. A tower that cannot fire banks one shot, and no more. */
function fireAndRecharge(battle: Battle, fighter: Fighter, attack: Attack): void {
  for (; fighter.charge >= 1 - ROUNDING; fighter.charge--) {
    if (fire(battle, fighter, attack)) continue
    fighter.charge = 1
    return
  }
  fighter.charge += attack.rate * (fighter.supply?.haste ?? 1) * TICK_SECONDS
}

export function fireTowers(battle: Battle): void {
  for (const fighter of battle.fighters) {
    if (fighter.supply && fighter.spec.attack) fireAndRecharge(battle, fighter, fighter.spec.attack)
  }
}
