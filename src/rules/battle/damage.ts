import { ENEMIES, type EnemyKind } from '../../content/enemies'
import type { Attack, DamageType } from '../../content/towers'
import type { Battle, Enemy, Fighter } from './battle'
import { ROUNDING } from './time'

export function afterArmour(damage: number, type: DamageType, kind: EnemyKind): number {
  return type === 'pure' ? damage : Math.max(damage - ENEMIES[kind].armour[type], 0)
}

/** The part of an attack's listed damage and cost that falls to one shot or tick. */
export const shareOfShot = (attack: Attack): number => (attack.continuous ? 1 / attack.rate : 1)

/** Takes health, never more than is left, and credits the tower behind it, if there is one. */
export function wound(battle: Battle, enemy: Enemy, damage: number, by?: Fighter): void {
  if (enemy.state !== 'alive') return
  const kills = damage >= enemy.health - ROUNDING
  const dealt = kills ? enemy.health : damage
  enemy.health -= dealt
  battle.damage += dealt
  if (by) by.damage += dealt
  if (!kills) return

  enemy.state = 'killed'
  battle.kills++
  if (by) by.kills++
  battle.events.push({ type: 'killed', enemy })
}

/** Lands an attack of the given strength, before armour. */
export function strike(battle: Battle, by: Fighter, attack: Attack, enemy: Enemy, strength: number): void {
  const damage = afterArmour(strength, attack.damageType, enemy.kind) * shareOfShot(attack)
  battle.events.push({ type: 'hit', by, enemy, damage })
  wound(battle, enemy, damage, by)
}
