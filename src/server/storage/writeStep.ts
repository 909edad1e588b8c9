import { eq, sql, type SQL } from 'drizzle-orm'
import { withoutMap } from '../../match/field'
import type { Match, Step } from '../../match/match'
import { recordResult } from '../ranks/recordResult'
import { rowsOf, type Database } from './database'
import { checkRoomsOf } from './roomsOfPlayer'
import { maps, type matches, reports, results, seats, UNFINISHED } from './schema'

type Row = Pick<typeof matches.$inferInsert, 'stage' | 'state' | 'clock'>

export const rowOf = ({ stage, clock, setup, keyHash, wave, seats, combatSeed }: Match): Row => ({
  stage,
  clock,
  state: { setup, keyHash, wave, seats, combatSeed },
})

const json = (value: unknown): SQL => sql`${JSON.stringify(value)}::text::json`

/** Fields are never changed in place, so one that is the same object need not be written again. */
function changedFields(before: Match, match: Match): SQL | undefined {
  const rows = match.fields.flatMap((field, index) =>
    field === before.fields[index] ? [] : sql`(${index}::integer, ${json(withoutMap(field))})`,
  )
  if (rows.length === 0) return undefined
  return sql`, changed as (
    insert into fields (match, index, field)
    select held.id, index, field from held, (values ${sql.join(rows, sql`, `)}) as given (index, field)
    on conflict (match, index) do update set field = excluded.field
  )`
}

/**
 * Writes the match's row, its changed fields and the step's news, and raises the fence. False if the fence is another,
 * or the match is finished. Every command waits for this, so it is a single statement.
 */
export async function writeStep(db: Database, before: Match, { match, news }: Step, fence: number): Promise<boolean> {
  const { stage, state, clock } = rowOf(match)
  const statement = sql`
    with held as (
      update matches set stage = ${stage}, state = ${json(state)}, clock = ${json(clock)}, fence = fence + 1
      where id = ${match.id} and fence = ${fence} and ${UNFINISHED} returning id
    ) ${changedFields(before, match)}
    insert into steps (match, news) select id, ${json(news)} from held returning match`
  return (await rowsOf(db, statement)).length > 0
}

export async function writeSeats(tx: Database, seated: Match['seats'], match: Match): Promise<void> {
  for (const { player } of match.seats) {
    if (player && seated.every((seat) => seat.player !== player)) await checkRoomsOf(tx, player)
  }
  await tx.delete(seats).where(eq(seats.match, match.id))
  await tx.insert(seats).values(match.seats.map(({ id, player }) => ({ match: match.id, seat: id, player })))
}

/** Whether a step has more to write than `writeStep` does: seats, the map or a result. */
export const isMilestone = (before: Match, match: Match): boolean => before.stage === 'lobby' || Boolean(match.result)

export async function writeMilestone(tx: Database, before: Match, match: Match): Promise<void> {
  const { id, stage, fields, result } = match
  if (stage === 'lobby') await writeSeats(tx, before.seats, match)
  if (fields[0] && before.fields.length === 0) await tx.insert(maps).values({ match: id, map: fields[0].board.map })
  if (!result) return
  await tx.insert(results).values({ match: id, result })
  await tx.insert(reports).values(result.reports.map((report) => ({ match: id, seat: report.seat, report })))
  await recordResult(tx, match)
}
