import { eq } from 'drizzle-orm'
import { required } from '../../lib/required'
import type { MatchResult } from '../../match/report'
import type { Database } from '../storage/database'
import { matches, steps } from '../storage/schema'

/** The match's first claim, and the step that is being written, which is not in its log yet. */
const UNLOGGED_RAISES = 2

/** A match's fence rises with each step and each change of owner, so any more than its log explains is a handover. */
async function wasInterrupted(tx: Database, code: string): Promise<boolean> {
  const [row] = await tx.select({ fence: matches.fence }).from(matches).where(eq(matches.id, code))
  return required(row).fence > (await tx.$count(steps, eq(steps.match, code))) + UNLOGGED_RAISES
}

/** Players who never came back to a match that the server had dropped are not to blame for abandoning it. */
export const serverAtFault = async (tx: Database, { match, ending }: MatchResult): Promise<boolean> =>
  ending === 'fault' || (ending === 'abandoned' && (await wasInterrupted(tx, match)))
