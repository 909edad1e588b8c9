import { ADAPTIVE_COUNT, classicWave } from '../../content/waves'
import { clamp } from '../../lib/maths'
import type { WaveResult } from '../battle/wave'
import { isCampaign, isSurvivor } from '../mode'
import type { Run } from '../run'
import { wavePlan } from '../wavePlan'

/** No further than takes the smallest wave down to the fewest allowed, so a bad patch is soon made up. */
const MOST_REMOVED = classicWave(ADAPTIVE_COUNT.fromWave).count - ADAPTIVE_COUNT.fewest

export function extraEnemiesAfter(run: Run, { wave, leaks, furthest }: WaveResult): number {
  const { extraEnemies } = run.player
  if (!isCampaign(run) || isSurvivor(run)) return extraEnemies
  if (wave < ADAPTIVE_COUNT.fromWave || wavePlan(run).spec.role === 'BOSS') return extraEnemies
  const change = leaks > 0 ? -leaks : Number(furthest <= ADAPTIVE_COUNT.quickShare)
  return clamp(extraEnemies + change, -MOST_REMOVED, ADAPTIVE_COUNT.mostAdded)
}
