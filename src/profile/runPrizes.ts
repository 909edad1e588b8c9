import { RUN_COINS } from '../content/pond'
import type { Run } from '../rules/run'
import { wavePlan } from '../rules/wavePlan'
import { isWin } from './records'

/** What a run pays once it has ended. */
export function runCoins({ settings, player }: Run): number {
  const waves = player.totals.wavesCleared
  return waves * RUN_COINS.perWave * (isWin({ settings, waves }) ? RUN_COINS.winFactor : 1)
}

/** Each leaves a lure. */
export const bossesBeaten = (run: Run): number =>
  Array.from({ length: run.player.totals.wavesCleared }, (_, index) => wavePlan(run, index + 1)).filter(
    ({ spec }) => spec.role === 'BOSS',
  ).length
