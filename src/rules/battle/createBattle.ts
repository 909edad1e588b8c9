import { ENEMIES, type EnemyKind } from '../../content/enemies'
import { isGem } from '../../content/towers'
import { TRAIT_IDS, TRAITS } from '../../content/traits'
import { centreOf, type Hex } from '../../lib/hex'
import type { Random } from '../../lib/random'
import { required } from '../../lib/required'
import { coverOf } from '../map/terrain'
import type { Tower } from '../run'
import { towerSpec } from '../towerSpec'
import type { Battle, Enemy, Fighter } from './battle'
import { rewire } from './power'
import { Zones } from './Zones'

export interface EnemyPlan {
  kind: EnemyKind
  path: readonly Hex[]
  /** The tick at which it comes; at once by default. */
  arrivesAt?: number
  harm?: number
  health?: number
  elite?: boolean
  gold?: number
}

export interface BattlePlan {
  network: Battle['network']
  /** In the order of their coming. */
  enemies: readonly EnemyPlan[]
  health: number
  random: Random
  mostJadeStacks?: number
}

function createEnemy(plan: EnemyPlan, id: number): Enemy {
  const spec = ENEMIES[plan.kind]
  const { kind, path, arrivesAt = 0, harm, health = spec.health, elite = false, gold = 0 } = plan
  const traits = Object.fromEntries(TRAIT_IDS.map((trait) => [trait, spec.traits.includes(trait)])) as Enemy['traits']
  const at = required(path[0], 'start of a path')
  const { x, y } = centreOf(at)
  return {
    id,
    kind,
    spec,
    traits,
    elite,
    gold,
    arrivesAt,
    path,
    harm,
    maxHealth: health,
    health,
    state: 'alive',
    progress: 0,
    at,
    x,
    y,
    previousX: x,
    previousY: y,
    speed: spec.speed,
    slow: undefined,
    poison: undefined,
    jade: undefined,
    trapped: undefined,
    exposed: undefined,
    trappableAt: 0,
    blinksAt: 0,
    shield: traits.shield ? TRAITS.shield.hits : 0,
    bonusArmour: 0,
    stealing: false,
  }
}

function createFighter(tower: Tower, zones: Battle['zones']): Fighter {
  const spec = towerSpec(tower)
  const { x, y } = centreOf(tower.at)
  return {
    tower,
    spec,
    nearby: zones.within(tower.at, spec.range),
    x,
    y,
    supply: undefined,
    covered: [],
    auras: [],
    charge: 1,
    target: undefined,
    streak: 0,
    disarmed: false,
    shots: 0,
    hits: 0,
    damage: 0,
    kills: 0,
    added: 0,
    held: 0,
  }
}

export function createBattle({
  network: { towers, ore, links, dragged, mostAuras, map, pours },
  enemies,
  health,
  random,
  mostJadeStacks = Infinity,
}: BattlePlan): Battle {
  const zones = new Zones<Enemy>()
  const battle: Battle = {
    tick: 0,
    random,
    network: { towers, ore: ore.map((hex) => ({ ...hex })), links, dragged, mostAuras, map, pours },
    cover: coverOf(map),
    sources: [],
    traits: new Set(enemies.flatMap(({ kind }) => ENEMIES[kind].traits)),
    mostJadeStacks,
    hazards: { ore: new Set(), link: new Set() },
    puddles: new Map(),
    fighters: towers.filter((tower) => isGem(tower.kind)).map((tower) => createFighter(tower, zones)),
    waiting: enemies.map(createEnemy),
    enemies: [],
    zones,
    projectiles: [],
    health,
    kills: 0,
    eliteKills: 0,
    leaks: 0,
    gold: 0,
    furthest: 0,
    damage: 0,
    pourDamage: 0,
    events: [],
  }
  rewire(battle)
  return battle
}
