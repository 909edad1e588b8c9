import type { EnemyKind } from '../../../content/enemies'
import type { Battle } from '../../../rules/battle/battle'
import type { Link, OreHex } from '../../../rules/run'

export interface EnemySummary {
  id: number
  kind: EnemyKind
  elite: boolean
  gold: number
  health: number
  maxHealth: number
  speed: number
  harm: number
  slowed: boolean
  poisoned: boolean
  jadeStacks: number
  trapped: boolean
  /** The share more that it takes from every tower. */
  exposed: number
  shield: number
  bonusArmour: number
}

/** What the panels know of a battle: a copy, taken a few times a second. */
export interface BattleSummary {
  tick: number
  health: number
  kills: number
  leaks: number
  gold: number
  ore: OreHex[]
  links: Link[]
  enemies: EnemySummary[]
  /** This wave's tally, by tower id. */
  tallies: Record<number, { damage: number; kills: number }>
}

export function summarise({ tick, health, kills, leaks, gold, network, enemies, fighters }: Battle): BattleSummary {
  return {
    tick,
    health,
    kills,
    leaks,
    gold,
    ore: network.ore.map((hex) => ({ ...hex })),
    links: network.links,
    enemies: enemies.map((enemy) => ({
      id: enemy.id,
      kind: enemy.kind,
      elite: enemy.elite,
      gold: enemy.gold,
      health: enemy.health,
      maxHealth: enemy.maxHealth,
      speed: enemy.speed,
      harm: enemy.harm ?? 0,
      slowed: enemy.slow !== undefined,
      poisoned: enemy.poison !== undefined,
      jadeStacks: enemy.jade?.stacks.length ?? 0,
      trapped: enemy.trapped !== undefined,
      exposed: enemy.exposed?.share ?? 0,
      shield: enemy.shield,
      bonusArmour: enemy.bonusArmour,
    })),
    tallies: Object.fromEntries(fighters.map(({ tower, damage, kills }) => [tower.id, { damage, kills }])),
  }
}
