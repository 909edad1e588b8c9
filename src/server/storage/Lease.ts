import { and, eq, type SQL } from 'drizzle-orm'
import type { Match, Step } from '../../match/match'
import { ClockBook } from './ClockBook'
import type { Database } from './database'
import { matches, UNFINISHED } from './schema'
import { rowOf, writeStep } from './writeStep'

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
    const fence = this.fence + 1
    await this.db.transaction(async (tx) => {
      await this.update(tx, { ...rowOf(step.match), fence }, UNFINISHED)
      await writeStep(tx, before, step)
    })
    this.fence = fence
  }

  async saveClock({ clock }: Match): Promise<void> {
    if (!(await this.clocks.write({ id: this.code, fence: this.fence, clock }))) throw new Fenced(this.code)
  }

  release(): Promise<void> {
    return this.update(this.db, { owner: null, fence: this.fence + 1 })
  }

  /** The row stays locked to the end of the transaction, so no change of owner can come between. */
  private async update(db: Database, values: Partial<typeof matches.$inferInsert>, condition?: SQL): Promise<void> {
    const held = and(eq(matches.id, this.code), eq(matches.fence, this.fence), condition)
    const updated = await db.update(matches).set(values).where(held).returning({ id: matches.id })
    if (updated.length === 0) throw new Fenced(this.code)
  }
}
