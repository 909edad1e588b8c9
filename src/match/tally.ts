import { sum } from '../lib/maths'
import type { Battle } from '../rules/battle/battle'
import type { Match, Seat } from './match'

/** A rival is credited with a whole battle, and a teammate with what their own towers did in it. */
export function withShareOf({ setup }: Match, seat: Seat, battle: Battle): Seat {
  const parts = setup.mode === 'coop' ? battle.fighters.filter(({ tower }) => tower.owner === seat.id) : [battle]
  const damage = seat.tally.damage + sum(parts.map((part) => part.damage))
  const kills = seat.tally.kills + sum(parts.map((part) => part.kills))
  return { ...seat, tally: { ...seat.tally, damage, kills } }
}
