import type { Enemy, Fighter } from './battle'
import { TICK_SECONDS } from './time'

/**
 * Credits those that made another tower's damage larger: a bell with what its exposure added, and the auras,
 * in equal parts, with the share of the rest that came of the extra shots. It changes nothing in the battle.
 */
export function creditHelpers(by: Fighter, { exposed }: Enemy, dealt: number): void {
  const own = exposed ? dealt / (1 + exposed.share) : dealt
  if (exposed && exposed.by !== by) exposed.by.added += dealt - own
  for (const aura of by.auras) aura.added += (own * (1 - 1 / (by.supply?.haste ?? 1))) / by.auras.length
}

/** Credits the tower that has cost an enemy this tick's walk, or a part of it. */
export function creditDelay({ slow, trapped }: Enemy): void {
  if (trapped) trapped.by.held += TICK_SECONDS
  else if (slow) slow.by.held += (1 - slow.factor) * TICK_SECONDS
}
