import { FIRST_QUALITY, type TowerKind } from '../../content/towers'
import { sameHex, type Hex } from '../../lib/hex'
import type { Board, Tower } from '../run'

export const towerAt = ({ towers }: Pick<Board, 'towers'>, at: Hex): Tower | undefined =>
  towers.find((tower) => sameHex(tower.at, at))

export function newTower(id: number, kind: TowerKind, at: Hex, fresh = false): Tower {
  return { id, kind, quality: FIRST_QUALITY, at, fresh, damage: 0, kills: 0 }
}

export const asWall = ({ id, at, fresh }: Tower): Tower => newTower(id, 'WALL', at, fresh)
