import type { IncomingMessage, ServerResponse } from 'node:http'
import { RANKS_ROUTES, seasonSchema } from '../../api/ranks'
import type { HistoryPage, Ladder, PastMatch, RatedAccess, Statistics } from '../../api/ranks'
import type { Identity } from '../accounts/identity'
import { reply } from '../http/messages'
import { route, type Route, type RouteContext } from '../http/Route'
import { Refused } from '../Refused'
import { historyOf, pastMatch } from './history'
import { ladderOf } from './ladder'
import { revealKey } from './revealKey'
import { seasonAt } from './seasons'
import { statisticsOf } from './statistics'

const parameter = ({ url = '' }: IncomingMessage, name: string): string | undefined =>
  new URLSearchParams(url.split('?')[1]).get(name)?.trim().toUpperCase()

function seasonIn(request: IncomingMessage): string | undefined {
  const season = parameter(request, 'season')
  if (season !== undefined && !seasonSchema.safeParse(season).success) throw new Refused({ code: 'badMessage' })
  return season
}

/** While a server has no database, all of them answer without making one. */
export function ranksRoutes({ online, identify, settings }: RouteContext): Route[] {
  const accessOf = ({ account }: Identity): RatedAccess => ({ switchedOn: settings.rated, signedIn: Boolean(account) })

  function codeOf(typed: string): string {
    if (!online.mayHaveMatches) throw new Refused({ code: 'noSuchMatch' })
    return typed.replaceAll('%20', '').toUpperCase()
  }

  async function history(request: IncomingMessage): Promise<HistoryPage> {
    const { players } = await identify(request)
    if (!online.mayHaveMatches) return { entries: [], next: null }
    return historyOf(await online.database(), players, parameter(request, 'before'))
  }

  async function match(request: IncomingMessage, typed: string): Promise<PastMatch> {
    const { players } = await identify(request)
    const code = codeOf(typed)
    return pastMatch(await online.database(), players, code)
  }

  async function file(request: IncomingMessage, typed: string, response: ServerResponse): Promise<undefined> {
    const asker = await identify(request)
    const code = codeOf(typed)
    reply(response, 200, await revealKey(await online.database(), asker, code), 'application/json')
  }

  async function statistics(request: IncomingMessage): Promise<Statistics> {
    const season = seasonIn(request)
    const { players } = await identify(request)
    if (!online.mayHaveMatches) return { seasons: [], totals: [] }
    return statisticsOf(await online.database(), players, season)
  }

  async function ladder(request: IncomingMessage): Promise<Ladder> {
    const present = seasonAt(new Date())
    const season = seasonIn(request) ?? present
    const asker = await identify(request)
    const access = accessOf(asker)
    if (!online.mayHaveMatches) return { access, season, seasons: [present], players: 0, rungs: [] }
    return { access, ...(await ladderOf(await online.database(), season, asker.account?.id)) }
  }

  return [
    route('GET', RANKS_ROUTES.history, history),
    route('GET', `${RANKS_ROUTES.history}/([^/]+)`, match),
    route('GET', `${RANKS_ROUTES.history}/([^/]+)/file`, file),
    route('GET', RANKS_ROUTES.statistics, statistics),
    route('GET', RANKS_ROUTES.ladder, ladder),
    route('GET', RANKS_ROUTES.rated, async (request) => accessOf(await identify(request))),
  ]
}
