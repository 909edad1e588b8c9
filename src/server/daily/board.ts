import { desc, eq, gt, lt, lte, max, min, or, sql, type Column, type SQL } from 'drizzle-orm'
import type { Board, BoardRow } from '../../api/daily'
import { accountPlayer } from '../../match/seats'
import { guests, users } from '../accounts/schema'
import type { Database } from '../storage/database'
import { today } from './days'
import { dailyEntries as entries } from './schema'

const TOP = 10

/** An account's id, also for the guests attached to it, or else the guest. */
const personOf = (player: Column | string): SQL<string> => sql`coalesce(
  (select ${guests.account} from ${guests} where ${guests.player} = ${player}),
  replace(${player}, ${accountPlayer('')}, '')
)`

/** Each person's best run of the day, in order. Of equal scores, the one sent first is ahead. */
async function standings(db: Database, day: string, asker?: string): Promise<Pick<Board, 'players' | 'top' | 'own'>> {
  const { id, name, score, waves, health } = entries
  const runs = db
    .select({ person: sql<string>`${personOf(entries.player)}`.as('person'), id, name, score, waves, health })
    .from(entries)
    .where(eq(entries.day, day))
    .as('runs')
  const best = db.selectDistinctOn([runs.person]).from(runs).orderBy(runs.person, desc(runs.score), runs.id).as('best')
  const placed = db
    .select({
      place: sql<number>`(row_number() over (order by ${best.score} desc, ${best.id}))::integer`.as('place'),
      players: sql<number>`(count(*) over ())::integer`.as('players'),
      person: best.person,
      name: best.name,
      score: best.score,
      waves: best.waves,
      health: best.health,
    })
    .from(best)
    .as('placed')
  const isOwn = asker === undefined ? sql<boolean>`false` : sql<boolean>`${placed.person} = ${personOf(asker)}`

  const rows = await db
    .select({
      players: placed.players,
      isOwn,
      place: placed.place,
      name: sql<string>`coalesce(nullif(${users.name}, ''), ${placed.name})`,
      score: placed.score,
      waves: placed.waves,
      health: placed.health,
    })
    .from(placed)
    .leftJoin(users, eq(users.id, placed.person))
    .where(or(lte(placed.place, TOP), isOwn))
    .orderBy(placed.place)
  const own = rows.find((row) => row.isOwn)
  return { players: rows[0]?.players ?? 0, top: rows.slice(0, TOP).map(shown), own: own && shown(own) }
}

const shown = ({ place, name, score, waves, health }: BoardRow): BoardRow => ({ place, name, score, waves, health })

export function emptyBoard(day: string): Board {
  const now = today()
  return { day, today: now, players: 0, top: [], later: day < now ? now : undefined }
}

export async function readBoard(db: Database, day: string, asker?: string): Promise<Board> {
  const empty = emptyBoard(day)
  const [before] = await db
    .select({ day: max(entries.day) })
    .from(entries)
    .where(lt(entries.day, day))
  const [after] = await db
    .select({ day: min(entries.day) })
    .from(entries)
    .where(gt(entries.day, day))
  const later = empty.later && (after?.day ?? empty.later)
  return { ...empty, ...(await standings(db, day, asker)), earlier: before?.day ?? undefined, later }
}
