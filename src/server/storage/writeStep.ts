import { eq, sql } from 'drizzle-orm'
import { withoutMap } from '../../match/field'
import type { Match, Step } from '../../match/match'
import { recordResult } from '../ranks/recordResult'
import type { Database } from './database'
import { checkRoomsOf } from './roomsOfPlayer'
import { fields, maps, type matches, reports, results, seats, steps } from './schema'

type Row = Pick<typeof matches.$inferInsert, 'stage' | 'state' | 'clock'>

export const rowOf = ({ stage, clock, setup, keyHash, wave, seats, combatSeed }: Match): Row => ({
  stage,
  clock,
  state: { setup, keyHash, wave, seats, combatSeed },
})

export async function writeSeats(tx: Database, seated: Match['seats'], match: Match): Promise<void> {
  for (const { player } of match.seats) {
    if (player && seated.every((seat) => seat.player !== player)) await checkRoomsOf(tx, player)
  }
  await tx.delete(seats).where(eq(seats.match, match.id))
  await tx.insert(seats).values(match.seats.map(({ id, player }) => ({ match: match.id, seat: id, player })))
}

/** Fields are never changed in place, so one that is the same object need not be written again. */
async function writeFields(tx: Database, before: Match, match: Match): Promise<void> {
  const [first] = match.fields
  if (first && before.fields.length === 0) await tx.insert(maps).values({ match: match.id, map: first.board.map })
  const changed = match.fields.flatMap((field, index) =>
    field === before.fields[index] ? [] : { match: match.id, index, field: withoutMap(field) },
  )
  if (changed.length === 0) return
  await tx
    .insert(fields)
    .values(changed)
    .onConflictDoUpdate({ target: [fields.match, fields.index], set: { field: sql`excluded.field` } })
}

async function writeResult(tx: Database, match: Match): Promise<void> {
  const { id, result } = match
  if (!result) return
  await tx.insert(results).values({ match: id, result })
  await tx.insert(reports).values(result.reports.map((report) => ({ match: id, seat: report.seat, report })))
  await recordResult(tx, match)
}

/** Writes what a step changed beside the match's own row, inside the caller's transaction. */
export async function writeStep(tx: Database, before: Match, { match, news }: Step): Promise<void> {
  if (match.stage === 'lobby') await writeSeats(tx, before.seats, match)
  await writeFields(tx, before, match)
  await writeResult(tx, match)
  await tx.insert(steps).values({ match: match.id, news })
}
