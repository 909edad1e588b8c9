import { treasureOf } from '../../rules/keeper/keeper'
import { treasureGold } from '../../rules/keeper/walk'
import type { Move } from './move'
import { isLegal, type Situation } from './situation'

/** The walk costs nothing, so the treasure is taken whenever it is there and the way is open. */
export function fetchTreasure({ run }: Situation): Move | undefined {
  const at = treasureOf(run.board)
  const gold = treasureGold(run)
  if (!at || gold === 0 || !isLegal(run, { type: 'walk', at })) return undefined
  return { command: { type: 'walk', at }, reason: { why: 'treasure', gold } }
}
