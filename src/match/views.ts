import { required } from '../lib/required'
import { withoutMap, type BareField, type Field } from './field'
import type { Match, News, Step } from './match'
import { denied, type Denied } from './refusals'
import type { MatchResult, Report } from './report'
import { fieldIndexOf, fightingFields, seatOf } from './seats'
import { pulseOf, tableOf, type Pulse, type Table } from './table'

/** What every message about a change brings up to date. */
export interface Standing {
  table: Table
  pulse: Pulse
  /** The id of the seat's last request that was carried out and stored. */
  acked: number
  /** The seat's own, once it is out. */
  report?: Report
  result?: MatchResult
}

/** All that one seat may know. */
export interface View extends Standing {
  seat: number
  /** Its own or its team's. */
  field?: Field
  /** Of the last wave that its field fought, or is fighting. */
  combatSeed?: string
}

export interface Update extends Standing {
  news: News[]
}

/** A rival's field as it stood when this wave started. The map is the viewer's own. */
export interface Watched {
  seat: number
  field: BareField
  combatSeed: string
}

function standingOf(match: Match, seat: number, present: ReadonlySet<number>): Standing {
  const { acked, report } = seatOf(match, seat)
  const { result } = match
  return {
    table: tableOf(match, present),
    pulse: pulseOf(match),
    acked,
    ...(report && { report }),
    ...(result && { result }),
  }
}

export function viewOf(match: Match, seat: number, present: ReadonlySet<number>): View {
  const field = match.fields[fieldIndexOf(match, seat)]
  const { combatSeed } = match
  return { ...standingOf(match, seat, present), seat, ...(field && { field }), ...(combatSeed && { combatSeed }) }
}

/** A step as one seat may hear of it: nothing that happened on another field. */
export function updateOf({ match, news }: Step, seat: number, present: ReadonlySet<number>): Update {
  const own = fieldIndexOf(match, seat)
  return { ...standingOf(match, seat, present), news: news.filter((item) => !('field' in item) || item.field === own) }
}

/** Undefined while the rival is not fighting: a board is shown only as it stands when a wave starts. */
export function watch(match: Match, viewer: number, seat: number): Watched | Denied | undefined {
  if (match.setup.mode !== 'survivor' || !seatOf(match, viewer).report) return denied({ code: 'cannotWatch' })
  const index = fieldIndexOf(match, seat)
  if (index < 0) return denied({ code: 'noSuchSeat' })
  if (!fightingFields(match).includes(index)) return undefined
  const field = withoutMap({ ...required(match.fields[index]), stories: {} })
  return { seat, field, combatSeed: required(match.combatSeed) }
}
