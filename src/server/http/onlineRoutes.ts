import type { IncomingMessage } from 'node:http'
import * as z from 'zod/mini'
import { CREATOR } from '../../match/match'
import { CODE, ONLINE_VERSION, ROUTES } from '../../match/protocol'
import type { Created, Invitation, ServerInfo } from '../../match/protocol'
import { creationSchema, credentialsSchema } from '../../match/schemas'
import { seatOf } from '../../match/seats'
import { nameFrom, Refused } from '../Refused'
import { readJson, shaped } from './messages'
import { isFromThisMachine } from './origins'
import { route, type Route, type RouteContext } from './Route'

const CODE_PATTERN = new RegExp(`^[${CODE.alphabet}]{${CODE.length}}$`)
const versionSchema = z.object({ version: z.string() })

/** Another version's body may have another shape, so the version is judged first. */
async function readVersioned<T>(request: IncomingMessage, schema: z.ZodMiniType<T>): Promise<T> {
  const body = await readJson(request)
  const version = versionSchema.safeParse(body).data?.version
  if (version !== undefined && version !== ONLINE_VERSION) throw new Refused({ code: 'otherVersion' })
  return shaped(schema, body)
}

export function onlineRoutes({ online, identify, settings }: RouteContext, origins: () => string[]): Route[] {
  function codeOf(typed: string): string {
    const code = typed.replaceAll('%20', '').toUpperCase()
    if (!CODE_PATTERN.test(code) || !online.mayHaveMatches) throw new Refused({ code: 'noSuchMatch' })
    return code
  }

  const info = (request: IncomingMessage): ServerInfo => ({
    version: ONLINE_VERSION,
    origins: isFromThisMachine(request) ? origins() : [],
    rated: settings.rated,
  })

  async function create(request: IncomingMessage): Promise<Created> {
    const creation = await readVersioned(request, creationSchema)
    // A bad name is not worth starting the database for.
    const name = nameFrom(creation.name)
    if (creation.rated && !settings.rated) throw new Refused({ code: 'ratedOff' })
    if (creation.rated && creation.mode !== 'survivor') throw new Refused({ code: 'notInRated' })
    const { player } = await identify(request, creation.secret)
    return { code: await (await online.hall()).create({ player, name }, creation) }
  }

  async function invite(_: IncomingMessage, typed: string): Promise<Invitation> {
    const code = codeOf(typed)
    const match = await (await online.hall()).find(code)
    const { setup, stage, seats } = match
    const { mode, rated } = setup
    return { code, mode, rated, stage, creator: seatOf(match, CREATOR).name, seatsTaken: seats.length }
  }

  async function reserve(request: IncomingMessage, typed: string): Promise<object> {
    const { secret, name } = await readVersioned(request, credentialsSchema)
    const code = codeOf(typed)
    const [hall, { player, players }] = await Promise.all([online.hall(), identify(request, secret)])
    // One who has signed in since they sat down as a guest keeps that seat.
    const { seats } = await hall.find(code)
    const seated = players.find((own) => seats.some((seat) => seat.player === own))
    return hall.reserve(code, { player: seated ?? player, name })
  }

  return [
    route('GET', ROUTES.info, info),
    route('POST', ROUTES.matches, create),
    route('GET', `${ROUTES.matches}/(.*)`, invite),
    // In place of Colyseus's own routes, which read a body of any size, let in any site, and let a client create rooms.
    { ...route('POST', 'matchmake/joinById/(.*)', reserve), refusal: (denial) => ({ error: JSON.stringify(denial) }) },
  ]
}
