import { and, eq, inArray, isNotNull, notExists, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { Identity } from '../accounts/identity'
import type { Database } from '../storage/database'
import { matches, reports, results, seats } from '../storage/schema'
import { outcomes, ratings } from './schema'

const NAMELESS = sql`'{"name":""}'::jsonb`
/** No guest or account has this id, and a null would make the seat a bot's. */
const NOBODY = sql`'{"name":"","player":"erased"}'::jsonb`

/** A stored JSON object, with `change` in place of each `item` of one of its lists for which `applies` holds. */
const withItems = (object: SQLWrapper, list: 'seats' | 'reports', applies: SQL, change: SQL): SQL => sql`
  (${object}::jsonb || jsonb_build_object(${list}::text, (
    select jsonb_agg(case when ${applies} then ${change} else item end order by turn)
    from jsonb_array_elements(${object}::jsonb -> ${list}::text) with ordinality as items (item, turn)
  )))::json`

/** In a few statements, however many the matches are. A match's log and fields hold no names. */
async function blankNames(tx: Database, players: string[]): Promise<void> {
  const own = inArray(seats.player, players)
  const ownMatches = tx.select({ match: seats.match }).from(seats).where(own)
  const isOwn = (match: SQLWrapper, seat: SQLWrapper): SQL =>
    sql`(${match}, ${seat}) in (select ${seats.match}, ${seats.seat} from ${seats} where ${own})`

  const inState = isOwn(matches.id, sql`(item ->> 'id')::integer`)
  const emptySeat = sql`jsonb_set(item, '{report,name}', '""', false) || ${NOBODY}`
  await tx
    .update(matches)
    .set({ state: withItems(matches.state, 'seats', inState, emptySeat) })
    .where(inArray(matches.id, ownMatches))
  const inResult = isOwn(results.match, sql`(item ->> 'seat')::integer`)
  await tx
    .update(results)
    .set({ result: withItems(results.result, 'reports', inResult, sql`item || ${NAMELESS}`) })
    .where(inArray(results.match, ownMatches))
  await tx
    .update(reports)
    .set({ report: sql`(${reports.report}::jsonb || ${NAMELESS})::json` })
    .where(isOwn(reports.match, reports.seat))
  await tx
    .update(outcomes)
    .set({ player: null, name: '', pointsBefore: null, pointsAfter: null })
    .where(inArray(outcomes.player, players))
}

/** A match in which no person is left goes altogether. */
async function leaveSeats(tx: Database, players: string[]): Promise<void> {
  const left = await tx
    .update(seats)
    .set({ player: null })
    .where(inArray(seats.player, players))
    .returning({ match: seats.match })
  const people = tx
    .select()
    .from(seats)
    .where(and(eq(seats.match, matches.id), isNotNull(seats.player)))
  const codes = sql.param(left.map(({ match }) => match))
  await tx.delete(matches).where(and(sql`${matches.id} = any(${codes}::text[])`, notExists(people)))
}

/** All of their matches have ended, since an account is not deleted while it has a seat in an open one. */
export async function eraseOwner(tx: Database, { players, account }: Identity): Promise<void> {
  // In a fixed order, as two who played together may be deleted at once.
  const ownMatches = tx.select({ match: seats.match }).from(seats).where(inArray(seats.player, players))
  await tx
    .select({ id: matches.id })
    .from(matches)
    .where(inArray(matches.id, ownMatches))
    .orderBy(matches.id)
    .for('update')
  await blankNames(tx, players)
  await leaveSeats(tx, players)
  if (account) await tx.delete(ratings).where(eq(ratings.account, account.id))
}
