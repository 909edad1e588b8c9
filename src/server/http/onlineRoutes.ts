import type { IncomingMessage } from 'node:http'
import * as z from 'zod/mini'
import { CREATOR } from '../../match/match'
import { cleanName } from '../../match/names'
import { CODE, ONLINE_VERSION, ROUTES } from '../../match/protocol'
import type { Created, Credentials, Invitation, ServerInfo } from '../../match/protocol'
import type { Denied } from '../../match/refusals'
import { creationSchema, credentialsSchema } from '../../match/schemas'
import { seatOf } from '../../match/seats'
import type { Online } from '../Online'
import { Refused } from '../Refused'
import type { Guest } from '../rooms/MatchRoom'
import { playerOf } from '../secrets'
import { readJson } from './messages'
import { isFromThisMachine } from './origins'

export interface Route {
  method: 'GET' | 'POST'
  path: RegExp
  /** `part` is what the path's group caught. */
  answer: (request: IncomingMessage, part: string) => object | Promise<object>
  /** The body of a refusal, if it is not the `Denied` itself. */
  refusal?: (denial: Denied) => object
}

const CODE_PATTERN = new RegExp(`^[${CODE.alphabet}]{${CODE.length}}$`)
const versionSchema = z.object({ version: z.string() })

/** Another version's body may have another shape, so the version is judged first. */
async function readBody<T>(request: IncomingMessage, schema: z.ZodMiniType<T>): Promise<T> {
  const body = await readJson(request)
  const version = versionSchema.safeParse(body).data?.version
  if (version !== undefined && version !== ONLINE_VERSION) throw new Refused({ code: 'otherVersion' })
  const { data } = schema.safeParse(body)
  if (!data) throw new Refused({ code: 'badMessage' })
  return data
}

const guestOf = ({ secret, name }: Credentials): Guest => ({ player: playerOf(secret), name })

export function onlineRoutes(online: Online, origins: () => string[]): Route[] {
  function codeOf(typed: string): string {
    const code = typed.replaceAll('%20', '').toUpperCase()
    if (!CODE_PATTERN.test(code) || !online.mayHaveMatches) throw new Refused({ code: 'noSuchMatch' })
    return code
  }

  const info = (request: IncomingMessage): ServerInfo => ({
    version: ONLINE_VERSION,
    origins: isFromThisMachine(request) ? origins() : [],
  })

  async function create(request: IncomingMessage): Promise<Created> {
    const creation = await readBody(request, creationSchema)
    // A bad name is not worth starting the database for.
    const name = cleanName(creation.name)
    if (typeof name !== 'string') throw new Refused(name.refusal)
    return { code: await (await online.hall()).create(guestOf(creation), creation) }
  }

  async function invite(_: IncomingMessage, typed: string): Promise<Invitation> {
    const code = codeOf(typed)
    const match = await (await online.hall()).find(code)
    const { setup, stage, seats } = match
    return { code, mode: setup.mode, stage, creator: seatOf(match, CREATOR).name, seatsTaken: seats.length }
  }

  async function reserve(request: IncomingMessage, typed: string): Promise<object> {
    const guest = guestOf(await readBody(request, credentialsSchema))
    const code = codeOf(typed)
    return (await online.hall()).reserve(code, guest)
  }

  return [
    { method: 'GET', path: new RegExp(`^/${ROUTES.info}$`), answer: info },
    { method: 'POST', path: new RegExp(`^/${ROUTES.matches}$`), answer: create },
    { method: 'GET', path: new RegExp(`^/${ROUTES.matches}/(.*)$`), answer: invite },
    // In place of Colyseus's own routes, which read a body of any size, let in any site, and let a client create rooms.
    {
      method: 'POST',
      path: /^\/matchmake\/joinById\/(.*)$/,
      answer: reserve,
      refusal: (denial) => ({ error: JSON.stringify(denial) }),
    },
  ]
}
