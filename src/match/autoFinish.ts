import { isCandidate, isKept, keepsOwed } from '../rules/build/keep'
import { sitesByPreference } from '../rules/build/sites'
import { refusalOf } from '../rules/preview'
import type { Run } from '../rules/run'
import type { Command } from '../rules/commands'

/** The next move for a player whose time is up. It buys nothing, and keeps the marked stones and then the earliest. */
export function finishingMove(run: Run): Command | { type: 'wallUp' } {
  if (run.phase.name === 'build') {
    const at = sitesByPreference(run)
      .flat()
      .find((site) => !refusalOf(run, { type: 'place', at: site }))
    return at ? { type: 'place', at } : { type: 'wallUp' }
  }
  const earliest = run.board.towers.find((tower) => isCandidate(tower) && !isKept(run, tower))
  return earliest && keepsOwed(run) > 0 ? { type: 'toggleKeep', at: earliest.at } : { type: 'startWave' }
}
