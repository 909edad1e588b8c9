import { and, eq, notExists, or, sql, type SQL } from 'drizzle-orm'
import { required } from '../../lib/required'
import { withMap } from '../../match/field'
import type { Match } from '../../match/match'
import { RULES_VERSION } from '../../rules/recording'
import { ClockBook } from './ClockBook'
import type { Database } from './database'
import { Lease } from './Lease'
import { fields, maps, matches, processes, results, UNFINISHED } from './schema'
import { rowOf, writeSeats } from './writeStep'

export interface StoredMatch {
  match: Match
  /** To its draws. It never leaves the server. */
  key: string
}

export class MatchStore {
  private readonly clocks: ClockBook

  constructor(private readonly db: Database) {
    this.clocks = new ClockBook(db)
  }

  /** False if the match's code is taken. */
  create({ match, key }: StoredMatch, owner?: string): Promise<boolean> {
    return this.db.transaction(async (tx) => {
      const row = { id: match.id, key, owner, rules: RULES_VERSION, ...rowOf(match) }
      const added = await tx.insert(matches).values(row).onConflictDoNothing().returning({ id: matches.id })
      if (added.length > 0) await writeSeats(tx, [], match)
      return added.length > 0
    })
  }

  /** Makes a process the match's owner, unless another is. Any earlier lease is then void, its own too. */
  async claim(id: string, owner: string): Promise<Lease | undefined> {
    const [row] = await this.db
      .update(matches)
      .set({ owner, fence: sql`${matches.fence} + 1`, claims: sql`${matches.claims} + 1` })
      .where(and(eq(matches.id, id), this.openTo(owner)))
      .returning({ fence: matches.fence })
    return row && new Lease(this.db, id, row.fence, this.clocks)
  }

  async load(id: string): Promise<StoredMatch | undefined> {
    const [row] = await this.db
      .select({ head: matches, map: maps.map, result: results.result })
      .from(matches)
      .leftJoin(maps, eq(maps.match, matches.id))
      .leftJoin(results, eq(results.match, matches.id))
      .where(eq(matches.id, id))
    if (!row) return undefined
    const { head, map, result } = row
    const bare = await this.db.select().from(fields).where(eq(fields.match, id)).orderBy(fields.index)
    const whole = bare.map(({ field }) => withMap(field, required(map ?? undefined, 'map')))
    const { key, stage, clock, state } = head
    return { key, match: { ...state, id, stage, clock, fields: whole, ...(result && { result }) } }
  }

  /** The unfinished matches that a process owns or could claim. */
  claimableBy(owner: string): Promise<string[]> {
    return this.codesWhere(and(UNFINISHED, this.openTo(owner)))
  }

  ownedBy(owner: string): Promise<string[]> {
    return this.codesWhere(eq(matches.owner, owner))
  }

  private openTo(owner: string): SQL | undefined {
    const living = this.db.select().from(processes).where(eq(processes.id, matches.owner))
    return or(eq(matches.owner, owner), notExists(living))
  }

  private async codesWhere(condition?: SQL): Promise<string[]> {
    const rows = await this.db.select({ id: matches.id }).from(matches).where(condition)
    return rows.map(({ id }) => id)
  }
}
