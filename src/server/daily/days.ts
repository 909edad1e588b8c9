import { DAILY_LIMITS, isDay } from '../../api/daily'
import { Refused } from '../Refused'

const DAY_MS = 86_400_000
/** Before any Daily. PostgreSQL has no year 0, though ISO 8601 does. */
const FIRST_DAY = '2000-01-01'

/** Days are UTC dates, as in 2026-07-07, so they compare as text. */
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10)

export const today = (): string => daysAgo(0)

/** Refuses a text that is not a day with a board to read. */
export function checkBegun(day: string): void {
  if (!isDay(day) || day < FIRST_DAY) throw new Refused({ code: 'dailyNoSuchDay' }, 404)
  if (day > today()) throw new Refused({ code: 'dailyNotYet' })
}

/** Refuses a day whose board takes no runs now. */
export function checkOpen(day: string): void {
  checkBegun(day)
  if (day < daysAgo(DAILY_LIMITS.daysOfGrace)) throw new Refused({ code: 'dailyClosed' })
}
