import { FIRST_QUALITY } from '../../content/qualities'
import { sameHex, type Hex } from '../../lib/hex'
import type { Board, Tower } from '../run'

export const towerAt = ({ towers }: Pick<Board, 'towers'>, at: Hex): Tower | undefined =>
  towers.find((tower) => sameHex(tower.at, at))

/** Such a wall can give way to a stone or a bought miner. */
export const isOldWall = (tower: Tower | undefined): boolean => tower?.kind === 'WALL' && !tower.fresh && !tower.foreign

export type NewTower = Pick<Tower, 'kind' | 'at'> & Partial<Pick<Tower, 'quality' | 'fresh'>>

export function newTower(id: number, { kind, at, quality = FIRST_QUALITY, fresh = false }: NewTower): Tower {
  return {
    id,
    kind,
    quality,
    at,
    fresh,
    combined: false,
    priority: 'nearest',
    stars: 0,
    damage: 0,
    waveDamage: 0,
    kills: 0,
  }
}

export const asWall = ({ id, at, fresh }: Tower): Tower => newTower(id, { kind: 'WALL', at, fresh })

/** The board with these towers in place of those with their ids. Settle it if one starts or stops conducting. */
export const withChanged = (board: Board, changed: readonly Tower[]): Board => ({
  ...board,
  towers: board.towers.map((tower) => changed.find(({ id }) => id === tower.id) ?? tower),
})
