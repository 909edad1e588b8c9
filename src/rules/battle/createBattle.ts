import { ENEMIES, type EnemyKind } from '../../content/enemies'
import { isGem, TOWERS } from '../../content/towers'
import { centreOf, type Hex } from '../../lib/hex'
import type { Random } from '../../lib/random'
import { required } from '../../lib/required'
import type { Tower } from '../run'
import type { Battle, Enemy, Fighter } from './battle'
import { rewire } from './power'

export interface EnemyPlan {
  kind: EnemyKind
  path: readonly Hex[]
  /** The tick at which it comes; at once by default. */
  arrivesAt?: number
  harm?: number
  health?: number
}

export interface BattlePlan {
  network: Battle['network']
  /** In the order of their coming. */
  enemies: readonly EnemyPlan[]
  health: number
  random: Random
}

function createEnemy({ kind, path, arrivesAt = 0, harm, health = ENEMIES[kind].health }: EnemyPlan, id: number): Enemy {
  const at = required(path[0], 'start of a path')
  const { x, y } = centreOf(at)
  return {
    id,
    kind,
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
    speed: ENEMIES[kind].speed,
    slow: undefined,
    poison: undefined,
    jade: undefined,
  }
}

function createFighter(tower: Tower): Fighter {
  const { x, y } = centreOf(tower.at)
  return {
    tower,
    spec: TOWERS[tower.kind],
    x,
    y,
    supply: undefined,
    covered: [],
    charge: 1,
    target: undefined,
    shots: 0,
    hits: 0,
    damage: 0,
    kills: 0,
  }
}

export function createBattle({
  network: { towers, ore, links, dragged },
  enemies,
  health,
  random,
}: BattlePlan): Battle {
  const battle: Battle = {
    tick: 0,
    random,
    network: { towers, ore: ore.map((hex) => ({ ...hex })), links, dragged },
    hazards: { ore: new Set(), link: new Set() },
    fighters: towers.filter((tower) => isGem(tower.kind)).map(createFighter),
    waiting: enemies.map(createEnemy),
    enemies: [],
    projectiles: [],
    health,
    kills: 0,
    leaks: 0,
    damage: 0,
    events: [],
  }
  rewire(battle)
  return battle
}
