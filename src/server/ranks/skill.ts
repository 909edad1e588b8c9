import { ordinal, rate, rating, type Rating } from 'openskill'
import { required } from '../../lib/required'
import type { Ending } from '../../match/report'

export const NEWCOMER: Rating = rating()

/** A cautious estimate, μ − 3σ, scaled so that a newcomer has 1000. */
export const pointsOf = (skill: Rating): number => Math.round(ordinal(skill, { alpha: 40, target: 1000 }))

export interface Rival {
  skill: Rating
  /** Null for one who was still standing when the match ended with no winner. */
  place: number | null
}

/**
 * The places by which `own` is rated. Those who outlast the last wave share the first. Each of those who abandon a
 * match is rated as if they had been the first of them to surrender, so walking away never does better than staying.
 */
function placesFor(own: Rival, rivals: readonly Rival[], ending: Ending): number[] {
  const standing = rivals.filter(({ place }) => place === null)
  const order = [...standing.filter((rival) => rival !== own), own]
  return rivals.map((rival) => rival.place ?? (ending === 'abandoned' ? order.indexOf(rival) + 1 : 1))
}

/** In the order of `rivals`. */
export function skillsAfter(rivals: readonly Rival[], ending: Ending): Rating[] {
  const teams = rivals.map(({ skill: { mu, sigma } }) => [{ mu, sigma }])
  return rivals.map((own, index) => required(rate(teams, { rank: placesFor(own, rivals, ending) })[index]?.[0]))
}
