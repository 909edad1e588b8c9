import { isCampaign, modeOf } from '../../../rules/mode'
import type { Run } from '../../../rules/run'

type Ending = 'lost' | 'lostInEndless' | 'won' | 'wonCampaign' | 'wonDaily' | 'wonEndless'

/** Which words close a run that has ended. */
export function endingOf(run: Run): Ending {
  const endless = run.phase.wave > modeOf(run).winningWave
  if (run.phase.name === 'lost') return endless ? 'lostInEndless' : 'lost'
  if (!isCampaign(run)) return 'won'
  if (endless) return 'wonEndless'
  return run.settings.mode === 'daily' ? 'wonDaily' : 'wonCampaign'
}
