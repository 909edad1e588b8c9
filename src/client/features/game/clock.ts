import { TICKS_PER_SECOND } from '../../../rules/battle/time'

/** As in "1:05". */
export function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
