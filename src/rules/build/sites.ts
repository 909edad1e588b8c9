import { distinctHexes, neighboursOf, type Hex } from '../../lib/hex'
import { isSpent } from '../energy/ore'
import { suppliesOf } from '../energy/supply'
import type { Board, Run } from '../run'
import { nextStoneIsMiner } from './stones'

function besideNetwork(board: Board): Hex[] {
  const powered = suppliesOf(board)
  const around = board.towers.filter(({ id }) => powered.has(id)).flatMap(({ at }) => neighboursOf(at))
  return distinctHexes(around)
}

/** Hexes for the next stone, in groups from the most useful to the least. Not all of them are legal. */
export function sitesByPreference({ board, phase }: Run): Hex[][] {
  const anyStone = [besideNetwork(board), board.map.tiles]
  if (!nextStoneIsMiner(phase)) return anyStone
  return [board.ore.filter((hex) => !isSpent(hex)).map((hex) => hex.at), ...anyStone]
}
