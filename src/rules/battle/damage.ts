import type { Attack, DamageType } from '../../content/attacks'
import type { Armour } from '../../content/enemies'
import type { Battle, Enemy, Fighter } from './battle'
import { creditHelpers } from './support'
import { ROUNDING } from './time'
import { blinkIfAble } from './traits/blink'

export function afterArmour(damage: number, type: DamageType, armour: Armour, bonus = 0): number {
  return type === 'pure' ? damage : Math.max(damage - armour[type] - bonus, 0)
}

/** The part of an attack's listed damage and cost that falls to one shot or tick. */
export const shareOfShot = (attack: Attack): number => (attack.continuous ? 1 / attack.rate : 1)

function kill(battle: Battle, enemy: Enemy, by: Fighter | undefined): void {
  enemy.state = 'killed'
  battle.kills++
  battle.eliteKills += Number(enemy.elite)
  battle.gold += enemy.gold
  if (by) by.kills++
  battle.events.push({ type: 'killed', enemy })
}

/** Takes health, never more than is left, and credits the tower behind it, if there is one. */
export function wound(battle: Battle, enemy: Enemy, damage: number, by?: Fighter): void {
  if (enemy.state !== 'alive') return
  const felt = by && enemy.exposed ? damage * (1 + enemy.exposed.share) : damage
  const kills = felt >= enemy.health - ROUNDING
  const dealt = kills ? enemy.health : felt
  enemy.health -= dealt
  battle.damage += dealt
  if (by) {
    by.damage += dealt
    creditHelpers(by, enemy, dealt)
  }
  if (kills) kill(battle, enemy, by)
}

/** Lands an attack of the given strength, before armour. */
export function strike(battle: Battle, by: Fighter, attack: Attack, enemy: Enemy, strength: number): void {
  if (enemy.shield > 0) {
    enemy.shield--
    battle.events.push({ type: 'blocked', by, enemy })
    return
  }
  const raw = enemy.traits.flying ? strength * (attack.againstFlyers ?? 1) : strength
  const damage = afterArmour(raw, attack.damageType, enemy.spec.armour, enemy.bonusArmour) * shareOfShot(attack)
  battle.events.push({ type: 'hit', by, enemy, damage })
  wound(battle, enemy, damage, by)
  blinkIfAble(battle, enemy)
}
