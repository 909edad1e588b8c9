import { TANK } from '../content/pond'
import { seededDraws } from '../lib/random'
import { cardClosed, landed, lost, nextBite, nextRod, rodBought, rodOf, seeded, slotBought } from '../profile/angling'
import { nextSlotPrice } from '../profile/aquarium'
import { newCareer, type Career } from '../profile/profile'
import { newCast, type CastEnd } from '../rules/fishing/cast'
import { hourAt, periodAt } from '../rules/fishing/daylight'
import { STEPS_PER_SECOND } from '../rules/fishing/fight'
import { playCast, STEADY_HANDS } from './angler'

/** To look at a card or a message, and cast again. */
const PAUSE_SECONDS = 3

export interface Trip {
  career: Career
  /** When each slot was bought, from the seventh on. */
  slotMinutes: number[]
  casts: { end: CastEnd; seconds: number }[]
}

/** Buys the cheaper of the next slot and the next rod as soon as it can. */
function shopped(career: Career, now: number): Career {
  const rodFirst = (nextRod(career.profile.pond)?.price ?? Infinity) < (nextSlotPrice(career.aquarium) ?? Infinity)
  return (rodFirst ? rodBought : slotBought)(career, now)
}

/** A new player who does nothing but fish, from a random hour until the tank has every slot. */
export function fishingTrip(seed: string, easy = false, hands = STEADY_HANDS): Trip {
  const random = seededDraws(seed)('angler')
  const start = random() * 86_400_000
  const trip: Trip = { career: seeded(newCareer(), seed), slotMinutes: [], casts: [] }

  for (let now = start; trip.career.aquarium.slots < TANK.mostSlots;) {
    const { career } = trip
    const bite = nextBite(career.profile, periodAt(hourAt(now)), false)
    const { end, steps } = playCast(
      newCast(bite.fish, { rod: rodOf(career.profile.pond), easy }, random),
      random,
      hands,
    )
    const seconds = steps / STEPS_PER_SECOND
    now += (seconds + PAUSE_SECONDS) * 1000
    trip.casts.push({ end, seconds })

    if (end === 'landed') trip.career = shopped(cardClosed(landed(career, bite, now)), now)
    if (end === 'snapped' || end === 'slipped') trip.career = lost(career, bite)
    if (trip.career.aquarium.slots > career.aquarium.slots) trip.slotMinutes.push((now - start) / 60_000)
  }
  return trip
}
