import { sql } from 'drizzle-orm'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Clock } from '../../match/match'
import type { Database } from './database'
import { matches } from './schema'

interface Entry {
  id: string
  fence: number
  clock: Clock
}

/** Clocks are most of what a server writes, so all that fall due together share one statement. */
export class ClockBook {
  private page?: { entries: Entry[]; written: Promise<Set<string>> }

  constructor(private readonly db: Database) {}

  /** False if the match's fence is another by now. */
  async write(entry: Entry): Promise<boolean> {
    const entries: Entry[] = []
    const page = (this.page ??= { entries, written: this.writeSoon(entries) })
    page.entries.push(entry)
    return (await page.written).has(entry.id)
  }

  private async writeSoon(entries: Entry[]): Promise<Set<string>> {
    await breathe()
    this.page = undefined
    const rows = await this.db
      .update(matches)
      .set({ clock: sql`due.clock` })
      .from(sql`json_to_recordset(${JSON.stringify(entries)}::text::json) as due (id text, fence integer, clock json)`)
      .where(sql`${matches.id} = due.id and ${matches.fence} = due.fence`)
      .returning({ id: matches.id })
    return new Set(rows.map(({ id }) => id))
  }
}
