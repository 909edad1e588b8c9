import { ENEMIES, type EnemyKind } from '../content/enemies'
import { MEADOW } from '../content/meadow'
import { STARTING_HEALTH } from '../content/round'
import type { TowerKind } from '../content/towers'
import { hexesWithin, ORIGIN, sameHex, type Hex } from '../lib/hex'
import { seededDraws } from '../lib/random'
import type { Battle, Enemy } from './battle/battle'
import { createBattle, type EnemyPlan } from './battle/createBattle'
import { stepBattle } from './battle/stepBattle'
import { ticksIn } from './battle/time'
import { newTower } from './build/towers'
import { suppliesOf } from './energy/supply'
import { gridOf } from './map/grid'
import { pathFinder } from './map/path'
import { aloft } from './map/route'
import type { Link } from './run'

export const FIELD_RADIUS = MEADOW.radius
const FIELD = { tiles: hexesWithin(ORIGIN, FIELD_RADIUS) }

/** A battle set up by hand on a flat field. Everything is on the field, with one tower and one ore to a hex. */
export interface Scenario {
  seconds: number
  ore: { at: Hex; reserve: number }[]
  towers: { kind: TowerKind; at: Hex; quality?: number }[]
  enemies: ScenarioEnemy[]
}

interface ScenarioEnemy {
  kind: EnemyKind
  at: Hex
  hp?: number
  /** Where it walks to, and then stands. */
  to?: Hex
}

/** Each list is in the scenario's order, and a link is a pair of indexes into `towers`. */
export interface ScenarioResult {
  links: Link[]
  towers: { powered: boolean; shots: number; hits: number; damage: number; kills: number }[]
  enemies: ({ alive: boolean; hp: number; damageTaken: number } & Hex)[]
  ore: { reserve: number }[]
}

function pathOf({ kind, at, to = at }: ScenarioEnemy, towers: Scenario['towers']): Hex[] | undefined {
  if (ENEMIES[kind].traits.includes('flying')) return pathFinder(gridOf(FIELD), [])(at, to)?.map(aloft)
  // An enemy may be put on a tower's hex, and must be able to step off it.
  const obstacles = towers.filter((tower) => !sameHex(tower.at, at))
  return pathFinder(gridOf(FIELD), obstacles)(at, to)
}

/** The scenario's battle at tick 0, or the index of the first enemy that has no way to where it is sent. */
export function stageScenario({ ore, towers, enemies }: Scenario): Battle | { stranded: number } {
  const plans: EnemyPlan[] = []
  for (const [index, enemy] of enemies.entries()) {
    const path = pathOf(enemy, towers)
    if (!path) return { stranded: index }
    plans.push({ kind: enemy.kind, path, health: enemy.hp })
  }
  return createBattle({
    network: {
      towers: towers.map((tower, index) => newTower(index, tower)),
      ore: ore.map(({ at, reserve }) => ({ at, vein: 'centre', capacity: reserve, reserve, used: 0 })),
      links: [],
      dragged: [],
    },
    enemies: plans,
    health: STARTING_HEALTH,
    random: seededDraws('scenario')('combat'),
  })
}

function resultOf({ network, fighters }: Battle, enemies: readonly Enemy[]): ScenarioResult {
  const supplies = suppliesOf(network)
  return {
    links: network.links,
    towers: network.towers.map(({ id }) => {
      const { shots = 0, hits = 0, damage = 0, kills = 0 } = fighters.find(({ tower }) => tower.id === id) ?? {}
      return { powered: supplies.has(id), shots, hits, damage, kills }
    }),
    enemies: enemies.map(({ state, health, maxHealth, at }) => ({
      alive: state === 'alive',
      hp: health,
      damageTaken: maxHealth - health,
      ...at,
    })),
    ore: network.ore.map(({ reserve }) => ({ reserve })),
  }
}

/** Runs a staged battle for the whole of the time, even when no enemy is left. */
export function fightScenario(battle: Battle, seconds: number): ScenarioResult {
  // The battle forgets an enemy once it is killed.
  const enemies = [...battle.waiting]
  const lastTick = ticksIn(seconds)
  while (battle.tick < lastTick) stepBattle(battle)
  return resultOf(battle, enemies)
}
