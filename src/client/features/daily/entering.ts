import { DAILY_LIMITS, dailyResult, type DailyRefusal } from '../../../api/daily'
import { dailySeed } from '../../../content/modes'
import { RULES_VERSION } from '../../../rules/recording'
import type { Replay } from '../../../rules/replay'
import { dayOf } from '../menu/daily'

const DAY_MS = 86_400_000

export const dayIn = (seed: string): string => seed.slice(dailySeed('').length)

/** When the board of a Daily's seed stops taking runs, in milliseconds since 1970. */
export const closingOf = (seed: string): number =>
  (dayOf(seed)?.getTime() ?? 0) + (1 + DAILY_LIMITS.daysOfGrace) * DAY_MS

/** Why it would be no use sending a Daily run, as far as the page can tell. The server has the last word. */
export function barTo({ settings, recording }: Replay): DailyRefusal | undefined {
  const { waves, health } = dailyResult(recording.waves)
  if (!dayOf(settings.seed)) return { code: 'dailyOtherSetup' }
  if (recording.assisted) return { code: 'dailyRewound' }
  if (recording.rules !== RULES_VERSION) return { code: 'dailyOtherRules' }
  if (Date.now() >= closingOf(settings.seed)) return { code: 'dailyClosed' }
  if (waves === 0) return { code: 'dailyNoWaves' }
  return health > 0 && waves < DAILY_LIMITS.waves ? { code: 'dailyUnfinished' } : undefined
}
