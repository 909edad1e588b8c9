import * as z from 'zod/mini'
import { historyPageSchema, ladderSchema, pastMatchSchema, ratedAccessSchema } from '../../../api/ranks'
import { RANKS_ROUTES, statisticsSchema } from '../../../api/ranks'
import type { HistoryPage, Ladder, PastMatch, RanksRefusal, RatedAccess, Statistics } from '../../../api/ranks'
import { askAsMe, type Failed } from '../online/connection/api'

const matchFileSchema = z.looseObject({ key: z.string() })

const query = (name: string, value?: string): string => (value ? `?${name}=${encodeURIComponent(value)}` : '')

export const askHistory = (before?: string): Promise<HistoryPage | Failed> =>
  askAsMe(RANKS_ROUTES.history + query('before', before), historyPageSchema)

export const askPastMatch = (code: string): Promise<PastMatch | Failed> =>
  askAsMe(`${RANKS_ROUTES.history}/${code}`, pastMatchSchema)

export const askMatchFile = (code: string): Promise<{ key: string } | Failed<RanksRefusal>> =>
  askAsMe(`${RANKS_ROUTES.history}/${code}/file`, matchFileSchema)

export const askStatistics = (season?: string): Promise<Statistics | Failed> =>
  askAsMe(RANKS_ROUTES.statistics + query('season', season), statisticsSchema)

export const askLadder = (season?: string): Promise<Ladder | Failed> =>
  askAsMe(RANKS_ROUTES.ladder + query('season', season), ladderSchema)

export const askRatedAccess = (): Promise<RatedAccess | Failed> => askAsMe(RANKS_ROUTES.rated, ratedAccessSchema)
