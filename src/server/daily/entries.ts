import { and, eq } from 'drizzle-orm'
import type { DailyResult } from '../../api/daily'
import { RULES_VERSION } from '../../rules/recording'
import type { Identity } from '../accounts/identity'
import { Refused } from '../Refused'
import type { Database } from '../storage/database'
import { dailyEntries } from './schema'

/** Stores a run, unless the day has it already. The table's unique key decides, so of two processes only one wins. */
export async function addEntry(
  db: Database,
  { player, players }: Identity,
  entry: DailyResult & { day: string; fingerprint: string; name: string },
): Promise<void> {
  const { day, fingerprint } = dailyEntries
  const added = await db
    .insert(dailyEntries)
    .values({ ...entry, player, rules: RULES_VERSION })
    .onConflictDoNothing({ target: [day, fingerprint] })
    .returning({ id: dailyEntries.id })
  if (added.length > 0) return

  const [first] = await db
    .select({ player: dailyEntries.player })
    .from(dailyEntries)
    .where(and(eq(day, entry.day), eq(fingerprint, entry.fingerprint)))
  throw new Refused({ code: first && players.includes(first.player) ? 'dailySentAlready' : 'dailyCopied' })
}
