import type { Hex } from '../../../lib/hex'
import { mop } from '../../../rules/pours/pour'
import type { Run } from '../../../rules/run'

export function refundAt(run: Run, at: Hex): number {
  const outcome = mop(run, { type: 'mop', at })
  return 'run' in outcome ? outcome.run.player.gold - run.player.gold : 0
}
