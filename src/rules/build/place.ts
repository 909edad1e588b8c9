import { FIRST_QUALITY } from '../../content/qualities'
import { ROUND } from '../../content/round'
import { sameHex } from '../../lib/hex'
import type { DrawSource } from '../../lib/random'
import type { CommandOf, Outcome, Refused, RunEvent } from '../commands'
import { settled } from '../energy/links'
import { findRouteAfter } from '../map/route'
import type { Board, Run } from '../run'
import { groundRefusal } from './ground'
import { endBuild } from './keep'
import { drawStone, nextStoneIsMiner } from './stones'
import { isOldWall, newTower, towerAt, type NewTower } from './towers'

const MINER = { kind: 'MINER', quality: FIRST_QUALITY } as const

/** The board with a new tower on a free hex or in place of an old wall. */
export function withTower(board: Board, tower: NewTower): Board | Refused {
  const { at } = tower
  const refusal = groundRefusal(board, at)
  if (refusal) return { refusal }
  if (board.pours?.some((pour) => sameHex(pour.at, at))) return { refusal: { code: 'poured' } }
  const standing = towerAt(board, at)
  if (standing && !isOldWall(standing)) return { refusal: { code: 'occupied' } }

  const towers = [...board.towers.filter((other) => other !== standing), newTower(board.nextTowerId, tower)]
  const route = findRouteAfter(board, towers, at)
  if ('cutLeg' in route) return { refusal: { code: 'blocksRoute', leg: route.cutLeg } }
  return settled({ ...board, towers, nextTowerId: board.nextTowerId + 1 })
}

export function place(run: Run, { at }: CommandOf<'place'>, draws: DrawSource): Outcome {
  const { phase, player } = run
  const isMiner = nextStoneIsMiner(phase)
  const wish = isMiner ? undefined : (player.wish ?? undefined)
  const stone = isMiner ? MINER : drawStone(run, draws, [phase.wave, phase.stonesPlaced], wish)
  const board = withTower(run.board, { ...stone, at, fresh: true })
  if ('refusal' in board) return board

  const events: RunEvent[] = [{ type: 'placed', at, ...stone }]
  if (wish) events.push({ type: 'wishAnswered', kind: wish, granted: stone.kind === wish })
  const stonesPlaced = phase.stonesPlaced + 1
  const placed = { ...run, board, player: wish ? { ...player, wish: null } : player, phase: { ...phase, stonesPlaced } }
  return { run: stonesPlaced === ROUND.stones ? endBuild(placed) : placed, events }
}

export function remove(run: Run, { at }: CommandOf<'remove'>): Outcome {
  const tower = towerAt(run.board, at)
  if (!tower) return { refusal: { code: 'noTower' } }
  if (tower.fresh) return { refusal: { code: 'freshStone' } }
  const board = settled({ ...run.board, towers: run.board.towers.filter((other) => other !== tower) })
  return { run: { ...run, board }, events: [{ type: 'removed', at }] }
}
