import * as z from 'zod/mini'
import { ONLINE_MODES } from '../content/online'
import type { Ending, MatchResult, Verdict } from '../match/report'

/** All are GET, and answer for whoever asks. `?season=` takes a name such as `2026-Q4`. */
export const RANKS_ROUTES = {
  /** Gives a `HistoryPage`; `?before=` takes its `next`. `/<code>` gives a `PastMatch`, `/<code>/file` a match file. */
  history: 'api/history',
  /** Gives `Statistics`: of all time, or of a season. */
  statistics: 'api/statistics',
  /** Gives the `Ladder` of this season, or of another. */
  ladder: 'api/ladder',
  /** Gives a `RatedAccess`. */
  rated: 'api/rated',
}

export const RANKS_LIMITS = { historyPage: 20, ladderRows: 50, files: { most: 20, minutes: 10 } }

/** Only a rated match gives up its key, and only once it has ended. */
export interface RanksRefusal {
  code: 'keySealed'
}

/** A season is a calendar quarter in UTC. Their names sort in the order of time. */
export const seasonSchema = z.string().check(z.regex(/^\d{4}-Q[1-4]$/))

/** `bots` is a casual match with a bot in it. */
const kindSchema = z.enum(['rated', 'casual', 'bots'])
export type MatchKind = z.infer<typeof kindSchema>

const named = <Name extends string>(): z.ZodMiniType<Name> => z.custom<Name>((name) => typeof name === 'string')

const ratingChangeSchema = z.object({ before: z.number(), after: z.number() })
export type RatingChange = z.infer<typeof ratingChangeSchema>

const historyEntrySchema = z.object({
  code: z.string(),
  seat: z.number(),
  endedAt: z.string(),
  mode: z.enum(ONLINE_MODES),
  kind: kindSchema,
  ending: named<Ending>(),
  outcome: named<Verdict['outcome']>(),
  place: z.nullable(z.number()),
  waves: z.number(),
  /** Null unless the match was rated. */
  rating: z.nullable(ratingChangeSchema),
  /** A bot has no name, and nor has one who deleted their account. */
  others: z.array(z.object({ seat: z.number(), name: z.string(), bot: z.boolean() })),
})
export type HistoryEntry = z.infer<typeof historyEntrySchema>

export const historyPageSchema = z.object({ entries: z.array(historyEntrySchema), next: z.nullable(z.string()) })
export type HistoryPage = z.infer<typeof historyPageSchema>

export const pastMatchSchema = z.object({
  seat: z.number(),
  result: z.custom<MatchResult>((result) => typeof result === 'object' && result !== null),
  rating: z.nullable(ratingChangeSchema),
})
export type PastMatch = z.infer<typeof pastMatchSchema>

/** The sums over a player's matches of one mode, set of rules, number of seats and kind. */
const totalsSchema = z.object({
  mode: z.enum(ONLINE_MODES),
  profile: z.string(),
  size: z.number(),
  kind: kindSchema,
  matches: z.number(),
  won: z.number(),
  drawn: z.number(),
  lost: z.number(),
  /** The player was still standing when the match ended with no winner. */
  unfinished: z.number(),
  meanPlace: z.nullable(z.number()),
  mostWaves: z.number(),
  seconds: z.number(),
  damage: z.number(),
  kills: z.number(),
  /** Null in co-op, where the purse is the team's. */
  earned: z.nullable(z.number()),
  spent: z.number(),
})
export type Totals = z.infer<typeof totalsSchema>

/** `seasons` are those in which the player has a match, the latest first. */
export const statisticsSchema = z.object({ seasons: z.array(seasonSchema), totals: z.array(totalsSchema) })
export type Statistics = z.infer<typeof statisticsSchema>

const rungSchema = z.object({
  /** Shared by equal points. */
  place: z.number(),
  name: z.string(),
  points: z.number(),
  matches: z.number(),
  wins: z.number(),
  own: z.boolean(),
})
export type Rung = z.infer<typeof rungSchema>

export const ratedAccessSchema = z.object({ switchedOn: z.boolean(), signedIn: z.boolean() })
export type RatedAccess = z.infer<typeof ratedAccessSchema>

export const ladderSchema = z.object({
  access: ratedAccessSchema,
  season: seasonSchema,
  /** From the present one back to the first with a rating. */
  seasons: z.array(seasonSchema),
  players: z.number(),
  /** The top, and then the asker if they are below it. */
  rungs: z.array(rungSchema),
})
export type Ladder = z.infer<typeof ladderSchema>
