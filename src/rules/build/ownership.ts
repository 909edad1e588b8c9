import type { Hex } from '../../lib/hex'
import type { Command, Refusal } from '../commands'
import type { Run } from '../run'
import { towerAt } from './towers'

/** A link's far end is only reached, so it may be anybody's. */
function hexesChangedBy(command: Command): Hex[] {
  if (command.type === 'craft') return [command.at, ...command.others]
  return 'at' in command && command.type !== 'walk' ? [command.at] : []
}

/** In co-op, no command changes a teammate's tower. */
export const ownershipRefusal = ({ board }: Run, command: Command): Refusal | undefined =>
  hexesChangedBy(command).some((at) => towerAt(board, at)?.foreign) ? { code: 'notYours' } : undefined
