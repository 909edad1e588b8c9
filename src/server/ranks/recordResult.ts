import type { MatchKind } from '../../api/ranks'
import { required } from '../../lib/required'
import type { Match } from '../../match/match'
import { isBot, seatOf } from '../../match/seats'
import type { Database } from '../storage/database'
import { rateMatch } from './rateMatch'
import { outcomes, type Outcome } from './schema'
import { seasonAt } from './seasons'
import { serverAtFault } from './serverAtFault'

function kindOf({ setup, seats }: Match): MatchKind {
  if (setup.rated) return 'rated'
  return seats.some(isBot) ? 'bots' : 'casual'
}

/** Enters a match in its players' histories and ratings. It runs in the transaction that writes the result, so once. */
export async function recordResult(tx: Database, match: Match): Promise<void> {
  const result = required(match.result, 'result')
  const { mode, profile, ending, reports } = result
  const endedAt = new Date()
  const season = seasonAt(endedAt)
  const rated = match.setup.rated && !(await serverAtFault(tx, result))
  const changes = rated ? await rateMatch(tx, match, ending, season) : undefined

  const common = { match: match.id, endedAt, season, mode, profile, size: reports.length, kind: kindOf(match), ending }
  const rows = reports.map(
    ({ seat, name, bot, outcome, place, wavesCleared, ended, damage, kills, economy }): Outcome => ({
      ...common,
      ...{ seat, name, bot, outcome, place, damage, kills },
      player: seatOf(match, seat).player,
      waves: wavesCleared,
      seconds: ended.seconds,
      earned: economy.shared ? null : economy.earned,
      spent: economy.spent,
      pointsBefore: changes?.get(seat)?.before ?? null,
      pointsAfter: changes?.get(seat)?.after ?? null,
    }),
  )
  await tx.insert(outcomes).values(rows)
}
