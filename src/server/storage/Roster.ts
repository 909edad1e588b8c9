import { and, count, desc, eq, exists, gt, lt, ne, sql, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Database } from './database'
import { matches, processes, UNFINISHED } from './schema'

export type Member = Pick<typeof processes.$inferSelect, 'id' | 'address' | 'capacity'>

const NOW = sql`now()`
const after = (time: SQL, milliseconds: number): SQL => sql`${time} + make_interval(secs => ${milliseconds / 1000})`
const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id)

/** One process's entry among those that share a database. Only the database's clock is read, so theirs may differ. */
export class Roster {
  constructor(
    private readonly db: Database,
    private readonly self: Member,
    /** How long an entry lasts, in milliseconds. */
    private readonly lease: number,
  ) {}

  /** Whoever had this address before is gone, so there is no waiting for its entry to lapse. Gives the ids of such. */
  async enrol(): Promise<string[]> {
    const { db, self, lease } = this
    const former = await db.delete(processes).where(eq(processes.address, self.address)).returning()
    const waryUntil = after(sql`pg_postmaster_start_time()`, lease)
    await db.insert(processes).values({ ...self, until: after(NOW, lease), waryUntil })
    return idsOf(former)
  }

  /** What kept this process from the database may have kept the others too, so after a gap they get a whole lease. */
  async renew(): Promise<void> {
    const until = after(NOW, this.lease)
    const late = lt(processes.until, after(NOW, this.lease / 2))
    const waryUntil = sql`case when ${late} then ${until} else ${processes.waryUntil} end`
    await this.db
      .insert(processes)
      .values({ ...this.self, until, waryUntil: until })
      .onConflictDoUpdate({ target: processes.id, set: { until, waryUntil } })
  }

  /** Strikes off the processes whose entries have lapsed, which frees their matches. Gives their ids. */
  async strikeOffDead(): Promise<string[]> {
    const own = alias(processes, 'own')
    const steady = this.db
      .select()
      .from(own)
      .where(and(eq(own.id, this.self.id), lt(own.waryUntil, NOW), gt(own.until, after(NOW, this.lease / 2))))
    const dead = and(lt(processes.until, NOW), exists(steady))
    return idsOf(await this.db.delete(processes).where(dead).returning())
  }

  /** Frees this process's matches. */
  async resign(): Promise<void> {
    await this.db.delete(processes).where(eq(processes.id, this.self.id))
  }

  /** The other process with the most space for matches, if any has some. */
  async roomiestOther(): Promise<string | undefined> {
    const space = sql`${processes.capacity} - ${count(matches.id)}`
    const [roomiest] = await this.db
      .select({ id: processes.id })
      .from(processes)
      .leftJoin(matches, and(eq(matches.owner, processes.id), UNFINISHED))
      .where(and(ne(processes.id, this.self.id), ne(processes.address, ''), gt(processes.until, NOW)))
      .groupBy(processes.id)
      .having(gt(space, 0))
      .orderBy(desc(space))
      .limit(1)
    return roomiest?.id
  }
}
