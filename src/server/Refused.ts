import { ServerError } from '@colyseus/core'
import type { ApiRefusal } from '../api/refusals'
import { cleanName } from '../match/names'
import type { Denied } from '../match/refusals'

type Refusal = Denied['refusal'] | ApiRefusal

const STATUSES: Partial<Record<Refusal['code'], number>> = {
  badMessage: 400,
  nameEmpty: 400,
  nameTooLong: 400,
  signInFirst: 401,
  noSuchMatch: 404,
  messageTooLarge: 413,
  tooManyRooms: 429,
  tooOften: 429,
  serverFull: 503,
  notSaved: 503,
}
const CONFLICT = 409

/** A refusal of an HTTP request or a join. Its code is the HTTP status, and its message the JSON of a `Denied`. */
export class Refused extends ServerError {
  constructor(
    readonly refusal: Refusal,
    status = STATUSES[refusal.code] ?? CONFLICT,
  ) {
    super(status, JSON.stringify({ refusal }))
  }
}

export function unlessDenied<T extends object>(outcome: T | Denied): T {
  if ('refusal' in outcome) throw new Refused(outcome.refusal)
  return outcome
}

export function nameFrom(typed: string): string {
  const name = cleanName(typed)
  if (typeof name !== 'string') throw new Refused(name.refusal)
  return name
}
