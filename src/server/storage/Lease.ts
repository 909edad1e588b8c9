import { and, eq } from 'drizzle-orm'
import type { Match, Step } from '../../match/match'
import { ClockBook } from './ClockBook'
import type { Database } from './database'
import { matches } from './schema'
import { isMilestone, writeMilestone, writeStep } from './writeStep'

/** The stored match is no longer the one that the writer knows. */
export class Fenced extends Error {
  constructor(code: string) {
    super(`match ${code} has been changed by another`)
  }
}

/**
 * The right to write one match. Every write names the match's fence, which a change of owner raises. Each step raises
 * it too, so one that was stored, though the answer was lost, is never stored again or built over.
 */
export class Lease {
  constructor(
    private readonly db: Database,
    private readonly code: string,
    private fence: number,
    private readonly clocks = new ClockBook(db),
  ) {}

  /** Stores all of a step, or none of it. A finished match is never written again. */
  async save(before: Match, step: Step): Promise<void> {
    const write = async (db: Database): Promise<void> => {
      if (!(await writeStep(db, before, step, this.fence))) throw new Fenced(this.code)
    }
    if (isMilestone(before, step.match)) {
      // The match's row stays locked to the end of the transaction, so no change of owner can come between.
      await this.db.transaction((tx) => write(tx).then(() => writeMilestone(tx, before, step.match)))
    } else await write(this.db)
    this.fence++
  }

  async saveClock({ clock }: Match): Promise<void> {
    if (!(await this.clocks.write({ id: this.code, fence: this.fence, clock }))) throw new Fenced(this.code)
  }

  async release(): Promise<void> {
    const released = await this.db
      .update(matches)
      .set({ owner: null, fence: this.fence + 1 })
      .where(and(eq(matches.id, this.code), eq(matches.fence, this.fence)))
      .returning({ id: matches.id })
    if (released.length === 0) throw new Fenced(this.code)
  }
}
