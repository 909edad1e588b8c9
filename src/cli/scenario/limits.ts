import { sum } from '../../lib/maths'
import type { Battle } from '../../rules/battle/battle'
import { shareOfShot } from '../../rules/battle/damage'

/** Set so that no scenario takes minutes or runs out of memory. */
export const SCENARIO_LIMITS = {
  seconds: 3600,
  ore: 100,
  /** More than the field has hexes. */
  towers: 1000,
  enemies: 500,
  hp: 1e15,
  reserve: 1e9,
  /** Watchers × enemies × seconds. */
  size: 10_000_000,
  shots: 2_000_000,
  /** Each shot looks at every enemy, so a crowd allows fewer. */
  shotsByEnemies: 60_000_000,
}

/** Shorter battles count as this long, which also bounds the shots of a single tick. */
const SHORTEST_SECONDS = 10

/** Auras multiply, so a few towers can fire millions of times if the ore lasts. */
function mostShots({ fighters, network }: Battle, seconds: number): number {
  const attackers = fighters.flatMap(({ spec: { attack }, supply }) =>
    attack && supply ? { rate: attack.rate * supply.haste, cost: attack.cost * shareOfShot(attack) } : [],
  )
  const byTime = sum(attackers.map(({ rate }) => rate)) * Math.max(seconds, SHORTEST_SECONDS)
  const byOre = sum(network.ore.map(({ reserve }) => reserve)) / Math.min(...attackers.map(({ cost }) => cost))
  return Math.min(byTime, byOre)
}

/** Whatever is checked against every enemy in every tick. */
function watchersOf({ fighters, waiting, sources, traits }: Battle): number {
  const armourAuras = waiting.filter((enemy) => enemy.traits.armourAura).length
  return fighters.length + armourAuras + (traits.has('thief') ? sources.length : 0)
}

/** Why a staged battle is too much to fight, if it is. */
export function overloadOf(battle: Battle, seconds: number): string | undefined {
  const { size, shots, shotsByEnemies } = SCENARIO_LIMITS
  const enemies = battle.waiting.length
  if (watchersOf(battle) * enemies * seconds > size) {
    return `the battle is too large: gems × enemies × seconds must be ${size} at most (armour auras, and sources that thieves could rob, count as gems)`
  }
  const allowed = Math.min(shots, Math.floor(shotsByEnemies / enemies))
  if (mostShots(battle, seconds) > allowed) {
    return `the towers could fire more than ${allowed} shots: use less ore, or fewer auras, enemies or seconds`
  }
  return undefined
}
