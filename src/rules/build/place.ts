import { ROUND } from '../../content/round'
import type { TowerKind } from '../../content/towers'
import { sameHex, type Hex } from '../../lib/hex'
import type { DrawSource } from '../../lib/random'
import type { CommandOf, Outcome, Refused } from '../commands'
import { settled } from '../energy/links'
import { landmarksOf } from '../map/generateMap'
import { gridOf, NO_TILE } from '../map/grid'
import { findRoute } from '../map/route'
import type { Board, Run } from '../run'
import { endBuild } from './keep'
import { drawGem, nextStoneIsMiner } from './stones'
import { newTower, towerAt } from './towers'

/** The board with a new tower on a free hex or in place of an old wall. */
export function withTower(board: Board, kind: TowerKind, at: Hex, fresh: boolean): Board | Refused {
  if (gridOf(board.map.tiles).indexOf(at) === NO_TILE) return { refusal: { code: 'offMap' } }
  if (landmarksOf(board.map).some((landmark) => sameHex(landmark, at))) return { refusal: { code: 'landmark' } }
  const standing = towerAt(board, at)
  if (standing && (standing.kind !== 'WALL' || standing.fresh)) return { refusal: { code: 'occupied' } }

  const towers = [...board.towers.filter((tower) => tower !== standing), newTower(board.nextTowerId, kind, at, fresh)]
  const route = findRoute({ map: board.map, towers })
  if ('cutLeg' in route) return { refusal: { code: 'blocksRoute', leg: route.cutLeg } }
  return settled({ ...board, towers, nextTowerId: board.nextTowerId + 1 })
}

export function place(run: Run, { at }: CommandOf<'place'>, draws: DrawSource): Outcome {
  const { phase } = run
  const kind = nextStoneIsMiner(phase) ? 'MINER' : drawGem(run.player, draws('stone', phase.wave, phase.stonesPlaced))
  const board = withTower(run.board, kind, at, true)
  if ('refusal' in board) return board

  const stonesPlaced = phase.stonesPlaced + 1
  const placed = { ...run, board, phase: { ...phase, stonesPlaced } }
  return { run: stonesPlaced === ROUND.stones ? endBuild(placed) : placed, events: [{ type: 'placed', at, kind }] }
}

export function remove(run: Run, { at }: CommandOf<'remove'>): Outcome {
  const tower = towerAt(run.board, at)
  if (!tower) return { refusal: { code: 'noTower' } }
  if (tower.fresh) return { refusal: { code: 'freshStone' } }
  const board = settled({ ...run.board, towers: run.board.towers.filter((other) => other !== tower) })
  return { run: { ...run, board }, events: [{ type: 'removed', at }] }
}
