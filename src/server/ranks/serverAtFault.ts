import { eq } from 'drizzle-orm'
import { required } from '../../lib/required'
import type { MatchResult } from '../../match/report'
import type { Database } from '../storage/database'
import { matches } from '../storage/schema'

async function wasInterrupted(tx: Database, code: string): Promise<boolean> {
  const [row] = await tx.select({ claims: matches.claims }).from(matches).where(eq(matches.id, code))
  return required(row).claims > 1
}

/** Players who never came back to a match that the server had dropped are not to blame for abandoning it. */
export const serverAtFault = async (tx: Database, { match, ending }: MatchResult): Promise<boolean> =>
  ending === 'fault' || (ending === 'abandoned' && (await wasInterrupted(tx, match)))
