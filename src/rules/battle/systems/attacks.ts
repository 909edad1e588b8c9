import type { Attack } from '../../../content/towers'
import type { Battle, Fighter } from '../battle'
import { shareOfShot, strike } from '../damage'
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

/** Fires once if there is a target and a source that can pay, and tells whether it did. */
function fire(battle: Battle, by: Fighter, attack: Attack): boolean {
  const targets = targetsOf(battle, by, attack)
  if (targets.length === 0) return false
  const factor = pay(battle, by, attack.cost * shareOfShot(attack))
  if (factor === undefined) return false

  by.shots++
  by.target = targets[0]
  battle.events.push({ type: 'shot', by, targets })
  const { delivery } = attack
  const damage = attack.damage * factor
  for (const target of targets) {
    if (delivery.type === 'projectile' || delivery.type === 'turret') {
      const effect = delivery.type === 'projectile' ? delivery.effect : undefined
      launch(battle, by, { by, attack, target, damage, effect, isShard: false })
    } else {
      by.hits++
      strike(battle, by, attack, target, damage)
    }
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
