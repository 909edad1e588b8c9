import { required } from '../../../lib/required'
import { isCandidate } from '../../../rules/build/keep'
import { isMerge, type Offer } from '../../../rules/build/offers'
import type { CommandOf } from '../../../rules/commands'
import { suppliesOf } from '../../../rules/energy/supply'
import { preview } from '../../../rules/preview'
import type { Board, Run, Tower } from '../../../rules/run'

/** Of each ingredient only the newest few are weighed for a suggestion; the player can still pick any. */
const COPIES_WEIGHED = 4

/** Tells an offer from any other: a crafted tower can come of a recipe or of a merge. */
export const offerKey = (offer: Offer): string => `${offer.result} ${offer.quality} ${isMerge(offer)}`

/** Whether these towers are enough to fill every place of an offer. */
export const isFilledBy = (offer: Offer, counts: (tower: Tower) => boolean): boolean =>
  offer.ingredients.every(({ held }) => held.filter(counts).length >= (isMerge(offer) ? offer.ingredients.length : 1))

/** It is complete only thanks to stones that become walls unless they are kept or used. */
export const needsThisRound = (offer: Offer): boolean =>
  offer.complete && !isFilledBy(offer, (tower) => !isCandidate(tower))

/** The first of `picks` becomes the result. */
export function craftCommand({ towers }: Board, picks: readonly number[]): CommandOf<'craft'> {
  const [at, ...others] = picks.map(
    (id) =>
      required(
        towers.find((tower) => tower.id === id),
        'ingredient',
      ).at,
  )
  return { type: 'craft', at: required(at), others }
}

const combinations = (options: readonly Tower[][]): Tower[][] =>
  options.reduce<Tower[][]>(
    (sets, copies) => sets.flatMap((set) => copies.filter((copy) => !set.includes(copy)).map((copy) => [...set, copy])),
    [[]],
  )

/** A powered result counts for most, then the towers left with power, then a short chain. */
function merit(run: Run, picks: readonly number[]): number {
  const outlook = preview(run, craftCommand(run.board, picks))
  if ('refusal' in outlook) return -Infinity
  const supplies = suppliesOf(outlook.board)
  const result = supplies.get(required(picks[0]))
  return (result ? run.board.towers.length + result.chain : 0) + supplies.size
}

/**
 * The set of ingredients to offer first. It uses the `wanted` towers where they fit, and the last of them becomes the
 * result; the rest is chosen to hurt the network least.
 */
export function suggestPicks(run: Run, offer: Offer, wanted: readonly number[]): number[] {
  const options = offer.ingredients.map(({ held }, place) => {
    const latestFirst = [...new Set(wanted.toReversed())].flatMap((id) => held.filter((tower) => tower.id === id))
    const preferred = latestFirst[isMerge(offer) ? place : 0]
    return preferred ? [preferred] : held.slice(-COPIES_WEIGHED)
  })
  const plans = combinations(options).flatMap((set) => {
    const ids = set.map((tower) => tower.id)
    const host = wanted.findLast((id) => ids.includes(id))
    return (host === undefined ? ids : [host]).map((first) => [first, ...ids.filter((id) => id !== first)])
  })
  const [best] = plans.map((picks) => ({ picks, merit: merit(run, picks) })).sort((a, b) => b.merit - a.merit)
  return required(best, 'set of ingredients').picks
}
