import type { AccountRefusal } from './accounts'
import type { DailyRefusal } from './daily'
import type { RanksRefusal } from './ranks'

export interface TooOften {
  code: 'tooOften'
  most: number
  minutes: number
}

/** Why the server will not do something outside a match. The client translates it. */
export type ApiRefusal = TooOften | AccountRefusal | DailyRefusal | RanksRefusal
