import type { Hex } from '../../../lib/hex'
import { treasureOf } from '../../../rules/keeper/keeper'
import { isUnderground } from '../../../rules/map/terrain'
import type { Run } from '../../../rules/run'
import type { ControlState } from './controlState'
import { sameFromAbove } from './levels'

/** Where a pick on a hex sends the keeper, if it is meant for the keeper. */
export function errandTo(
  { board, phase }: Run,
  { tool, level, hint }: Pick<ControlState, 'tool' | 'level' | 'hint'>,
  at: Hex,
): Hex | undefined {
  if (tool.type === 'keeper') {
    // No way leads onto the ground over a tunnel, so a pick there means the tunnel, whatever level is chosen.
    const tunnels = board.map.terrain?.tunnels.flatMap(({ lanes }) => lanes.flat()) ?? []
    const treasure = at.z === level ? undefined : treasureOf(board)
    return [treasure, ...tunnels].find((below) => below && sameFromAbove(below, at)) ?? at
  }
  if (tool.type !== 'stone' || phase.name !== 'build') return undefined
  if (hint?.command.type === 'walk' && sameFromAbove(hint.command.at, at)) return hint.command.at
  return isUnderground(at) ? at : undefined
}
