import { POUR_ELEMENTS, type PourElement } from '../../../content/pours'
import type { Hex } from '../../../lib/hex'
import { phaseRefusal } from '../../../rules/apply'
import type { CommandOf, Refusal } from '../../../rules/commands'
import { pourRefusal } from '../../../rules/pours/pour'
import type { Run } from '../../../rules/run'

/** What the pouring tool can hold, in the order of its tray and its keys. */
export const HOLDINGS = [...POUR_ELEMENTS, 'mop'] as const
export type Holding = PourElement | 'mop'

export const commandWith = (holding: Holding, at: Hex): CommandOf<'pour' | 'mop'> =>
  holding === 'mop' ? { type: 'mop', at } : { type: 'pour', at, element: holding }

/** Why it cannot be used now, wherever it is aimed. */
export function obstacleToHolding(run: Run, holding: Holding): Refusal | undefined {
  if (holding !== 'mop') return phaseRefusal(run, 'pour') ?? pourRefusal(run, holding)
  return phaseRefusal(run, 'mop') ?? (run.board.pours ? undefined : { code: 'nothingPoured' })
}
