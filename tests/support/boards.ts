import type { TowerKind } from '../../src/content/towers'
import { sameHex, type Hex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { newTower, towerAt, withChanged } from '../../src/rules/build/towers'
import { settled } from '../../src/rules/energy/links'
import type { Board, Tower } from '../../src/rules/run'

/** Enough for any short fight, and thin enough for the full boost of 1.5. */
export const SOME_ORE = 50

export const nameOf = ({ q, r }: Hex): string => `${q},${r}`

export function withOre(board: Board, at: Hex, reserve: number, capacity: number): Board {
  const others = board.ore.filter((hex) => !sameHex(hex.at, at))
  return settled({ ...board, ore: [...others, { at, vein: 'centre', capacity, reserve, used: 0 }] })
}

/** Stands a tower from an earlier round on the board, without asking whether it may go there. */
export function withOldTower(board: Board, kind: TowerKind, at: Hex, quality?: number): Board {
  const towers = [...board.towers, newTower(board.nextTowerId, { kind, at, quality })]
  return settled({ ...board, towers, nextTowerId: board.nextTowerId + 1 })
}

/** Changes what a tower has earned or been told: its stars, its priority, its tallies. */
export function withTowerSet(board: Board, at: Hex, changes: Partial<Tower>): Board {
  return withChanged(board, [{ ...required(towerAt(board, at), `tower at ${nameOf(at)}`), ...changes }])
}

/** Each link as `'0,0 1,0'`: the older tower's hex, then the newer one's. Sorted by the newer, then by the older. */
export function linkNames({ towers, links }: Pick<Board, 'towers' | 'links'>): string[] {
  const placeOf = (id: number): string => nameOf(required(towers.find((tower) => tower.id === id)).at)
  return links.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]).map((link) => link.map(placeOf).join(' '))
}
