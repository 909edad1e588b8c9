import type { EnemyKind } from '../../../content/enemies'
import type { TowerKind } from '../../../content/towers'
import { hex } from '../../../lib/hex'
import { seededDraws } from '../../../lib/random'
import { required } from '../../../lib/required'
import type { Battle } from '../../../rules/battle/battle'
import { createBattle } from '../../../rules/battle/createBattle'
import { runBattle } from '../../../rules/battle/stepBattle'
import { ticksIn } from '../../../rules/battle/time'
import { newTower } from '../../../rules/build/towers'
import { settled } from '../../../rules/energy/links'
import { routeOf } from '../../../rules/map/route'
import { newRun } from '../../../rules/newRun'
import type { Board } from '../../../rules/run'

const SEED = 'tanabata'
const ENDLESS = 1e9

type Site = [q: number, r: number]

const TOWERS: [kind: TowerKind, quality: number, ...Site][] = [
  ['MINER', 1, 0, 1],
  ['MINER', 1, -2, 2],
  ['LIGHTHOUSE', 1, 1, 0],
  ['TE', 4, 1, 1],
  ['DE', 3, 0, 2],
  ['TA', 4, 0, 0],
  ['NI', 3, 2, 1],
  ['THUNDER', 1, -2, 1],
  ['VOLCANO', 1, -3, 2],
  ['FIREWORKS', 1, -3, 3],
  ['PO', 3, -2, 3],
]

// prettier-ignore
const WALLS: Site[] = [
  [0, -2], [1, -2], [2, -2], [3, -2], [4, -2], [4, -1], [4, 0], [4, 1],
  [-5, 2], [-5, 3], [-5, 4], [-5, 5], [-4, 5], [-3, 5], [-2, 5],
]

const SPIRITS: EnemyKind[] = ['NORMAL', 'KAPPA', 'FAST', 'DARUMA', 'JELLYFISH', 'CRAB', 'TOUGH', 'MUSHROOM', 'HARE']
const MARCH = { spirits: 400, secondsApart: 1.5, health: 900, headStartSeconds: 45 }

/** A small, well-built base on ore that never runs out. */
export function paradeBoard(): Board {
  const { board } = newRun({ mode: 'classic', seed: SEED, difficulty: 'normal' }, seededDraws(SEED))
  const towers = [...TOWERS, ...WALLS.map((site): (typeof TOWERS)[number] => ['WALL', 1, ...site])].map(
    ([kind, quality, q, r], id) => newTower(id, { kind, quality, at: hex(q, r) }),
  )
  const ore = board.ore.map((each) => ({ ...each, capacity: ENDLESS, reserve: ENDLESS }))
  return settled({ ...board, towers, ore, nextTowerId: towers.length })
}

/** Ten minutes of spirits of all sorts marching on that base, by the real rules, and already among its towers. */
export function paradeBattle(board: Board): Battle {
  const path = routeOf(board).hexes
  const enemies = Array.from({ length: MARCH.spirits }, (_, index) => ({
    kind: required(SPIRITS[index % SPIRITS.length]),
    path,
    health: MARCH.health,
    arrivesAt: ticksIn(index * MARCH.secondsApart),
    harm: 0,
  }))
  const battle = createBattle({ network: board, enemies, health: ENDLESS, random: seededDraws(SEED)('combat') })
  return runBattle(battle, ticksIn(MARCH.headStartSeconds))
}
