import { and, count, eq } from 'drizzle-orm'
import { required } from '../../lib/required'
import { withMap } from '../../match/field'
import type { Match, Step } from '../../match/match'
import { RULES_VERSION } from '../../rules/recording'
import type { Database } from './database'
import { fields, maps, matches, results, seats } from './schema'
import { rowOf, UNFINISHED, writeSeats, writeStep } from './writeStep'

export interface StoredMatch {
  match: Match
  /** To its draws. It never leaves the server. */
  key: string
}

export class MatchStore {
  constructor(private readonly db: Database) {}

  /** False if the match's code is taken. */
  create({ match, key }: StoredMatch): Promise<boolean> {
    return this.db.transaction(async (tx) => {
      const row = { id: match.id, key, rules: RULES_VERSION, ...rowOf(match) }
      const added = await tx.insert(matches).values(row).onConflictDoNothing().returning({ id: matches.id })
      if (added.length > 0) await writeSeats(tx, match)
      return added.length > 0
    })
  }

  /** Stores all of a step, or none of it. */
  save(before: Match, step: Step): Promise<void> {
    return this.db.transaction((tx) => writeStep(tx, before, step))
  }

  async saveClock({ id, clock }: Match): Promise<void> {
    await this.db.update(matches).set({ clock }).where(eq(matches.id, id))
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

  async unfinishedCodes(): Promise<string[]> {
    const rows = await this.db.select({ id: matches.id }).from(matches).where(UNFINISHED)
    return rows.map(({ id }) => id)
  }

  /** In how many lobbies and unfinished matches a player has a seat. */
  async roomsOf(player: string): Promise<number> {
    const [row] = await this.db
      .select({ rooms: count() })
      .from(seats)
      .innerJoin(matches, eq(matches.id, seats.match))
      .where(and(eq(seats.player, player), UNFINISHED))
    return required(row).rooms
  }
}
