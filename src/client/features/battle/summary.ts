import type { EnemyKind } from '../../../content/enemies'
import type { Battle } from '../../../rules/battle/battle'
import type { Link, OreHex } from '../../../rules/run'

export interface EnemySummary {
  id: number
  kind: EnemyKind
  health: number
  maxHealth: number
  speed: number
  harm: number
  slowed: boolean
  poisoned: boolean
  jadeStacks: number
}

/** What the panels know of a battle: a copy, taken a few times a second. */
export interface BattleSummary {
  tick: number
  health: number
  kills: number
  leaks: number
  ore: OreHex[]
  links: Link[]
  enemies: EnemySummary[]
  /** This wave's tally, by tower id. */
  tallies: Record<number, { damage: number; kills: number }>
}

export function summarise({ tick, health, kills, leaks, network, enemies, fighters }: Battle): BattleSummary {
  return {
    tick,
    health,
    kills,
    leaks,
    ore: network.ore.map((hex) => ({ ...hex })),
    links: network.links,
    enemies: enemies.map((enemy) => ({
      id: enemy.id,
      kind: enemy.kind,
      health: enemy.health,
      maxHealth: enemy.maxHealth,
      speed: enemy.speed,
      harm: enemy.harm ?? 0,
      slowed: enemy.slow !== undefined,
      poisoned: enemy.poison !== undefined,
      jadeStacks: enemy.jade?.stacks.length ?? 0,
    })),
    tallies: Object.fromEntries(fighters.map(({ tower, damage, kills }) => [tower.id, { damage, kills }])),
  }
}
