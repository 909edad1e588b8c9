import { ServerError } from '@colyseus/core'
import { denied, type Denied } from '../match/refusals'

type Refusal = Denied['refusal']

const STATUSES: Partial<Record<Refusal['code'], number>> = {
  badMessage: 400,
  nameEmpty: 400,
  nameTooLong: 400,
  noSuchMatch: 404,
  messageTooLarge: 413,
  tooManyRooms: 429,
  serverFull: 503,
  notSaved: 503,
}
const CONFLICT = 409

/** A refusal of an HTTP request or a join. Its code is the HTTP status, and its message the JSON of a `Denied`. */
export class Refused extends ServerError {
  constructor(readonly refusal: Refusal) {
    super(STATUSES[refusal.code] ?? CONFLICT, JSON.stringify(denied(refusal)))
  }
}

export function unlessDenied<T extends object>(outcome: T | Denied): T {
  if ('refusal' in outcome) throw new Refused(outcome.refusal)
  return outcome
}
