import { and, eq, exists, inArray, isNotNull, notExists, or, sql, type SQL } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { Identity } from '../accounts/identity'
import type { Database } from '../storage/database'
import { matches, reports, results, seats } from '../storage/schema'
import { erasures, outcomes, ratings } from './schema'

const FINISHED = inArray(matches.stage, ['over', 'closed'])

const NAMELESS = sql`'{"name":""}'::jsonb`
/** No guest or account has this id, and a null would make the seat a bot's. */
const NOBODY = sql`'{"name":"","player":"erased"}'::jsonb`

/** A stored JSON object with `change` made to each `item` of one of its lists for which `applies` holds. */
const withItems = (object: SQL, list: 'seats' | 'reports', applies: SQL, change: SQL): SQL => sql`
  (${object}::jsonb || jsonb_build_object(${list}::text, (
    select jsonb_agg(case when ${applies} then ${change} else item end order by turn)
    from jsonb_array_elements(${object}::jsonb -> ${list}::text) with ordinality as items (item, turn)
  )))::json`

/** Takes the names out of the seats that `chosen` picks, in a few statements however many they are. */
async function blankNames(tx: Database, chosen: SQL): Promise<void> {
  const theirMatches = tx.select({ match: seats.match }).from(seats).where(chosen)
  const isTheirs = (match: unknown, seat: unknown): SQL =>
    sql`exists (select from ${seats} where ${seats.match} = ${match} and ${seats.seat} = ${seat} and ${chosen})`

  const seatsReport = sql`jsonb_set(item, '{report,name}', '""', false)`
  const inState = isTheirs(matches.id, sql`(item ->> 'id')::integer`)
  await tx
    .update(matches)
    .set({ state: withItems(sql`${matches.state}`, 'seats', inState, sql`${seatsReport} || ${NOBODY}`) })
    .where(inArray(matches.id, theirMatches))
  const inResult = isTheirs(results.match, sql`(item ->> 'seat')::integer`)
  await tx
    .update(results)
    .set({ result: withItems(sql`${results.result}`, 'reports', inResult, sql`item || ${NAMELESS}`) })
    .where(inArray(results.match, theirMatches))
  await tx
    .update(reports)
    .set({ report: sql`(${reports.report}::jsonb || ${NAMELESS})::json` })
    .where(isTheirs(reports.match, reports.seat))
  await tx
    .update(outcomes)
    .set({ player: null, name: '', pointsBefore: null, pointsAfter: null })
    .where(isTheirs(outcomes.match, outcomes.seat))
}

/** Parts the chosen seats from their finished matches, and deletes those in which no person is left. */
async function unlink(tx: Database, chosen: SQL): Promise<void> {
  const finished = tx
    .select()
    .from(matches)
    .where(and(eq(matches.id, seats.match), FINISHED))
  const left = await tx
    .update(seats)
    .set({ player: null })
    .where(and(chosen, exists(finished)))
    .returning({ match: seats.match })
  const other = alias(seats, 'other')
  const people = tx
    .select()
    .from(other)
    .where(and(eq(other.match, matches.id), isNotNull(other.player)))
  const codes = sql.param(left.map(({ match }) => match))
  await tx.delete(matches).where(and(sql`${matches.id} = any(${codes}::text[])`, notExists(people)))
}

export async function eraseOwner(tx: Database, { players, account }: Identity): Promise<void> {
  const own = inArray(seats.player, players)
  // None of their matches may end between here and the commit, or it would be neither erased nor noted.
  await tx
    .select({ id: matches.id })
    .from(matches)
    .where(inArray(matches.id, tx.select({ match: seats.match }).from(seats).where(own)))
    .orderBy(matches.id)
    .for('no key update')
  await blankNames(tx, own)
  await unlink(tx, own)
  // An open match is in some process's memory, which will write the name again.
  const open = tx
    .select({ match: seats.match, player: sql<string>`${seats.player}`.as('player') })
    .from(seats)
    .where(own)
  await tx.insert(erasures).select(open).onConflictDoNothing()
  if (account) await tx.delete(ratings).where(eq(ratings.account, account.id))
}

/** Erases those who were waiting for this match to end, or for a lobby that has closed since, which has no result. */
export async function finishErasures(tx: Database, code: string): Promise<void> {
  const closed = tx
    .select()
    .from(matches)
    .where(and(eq(matches.id, erasures.match), eq(matches.stage, 'closed')))
  const due = await tx
    .delete(erasures)
    .where(or(eq(erasures.match, code), exists(closed)))
    .returning()
  for (const { match, player } of due) {
    const chosen = sql`${seats.match} = ${match} and ${seats.player} = ${player}`
    await blankNames(tx, chosen)
    await unlink(tx, chosen)
  }
}
