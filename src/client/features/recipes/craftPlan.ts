import { required } from '../../../lib/required'
import type { RecipeOffer } from '../../../rules/build/offers'
import type { CommandOf } from '../../../rules/commands'
import { suppliesOf } from '../../../rules/energy/supply'
import { preview } from '../../../rules/preview'
import type { Board, Run, Tower } from '../../../rules/run'

/** Of each ingredient only the newest few are weighed for a suggestion; the player can still pick any. */
const COPIES_WEIGHED = 4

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
  options.reduce<Tower[][]>((sets, copies) => sets.flatMap((set) => copies.map((copy) => [...set, copy])), [[]])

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
export function suggestPicks(run: Run, offer: RecipeOffer, wanted: readonly number[]): number[] {
  const options = offer.ingredients.map(({ held }) => {
    const preferred = wanted.flatMap((id) => held.filter((tower) => tower.id === id)).slice(-1)
    return preferred.length > 0 ? preferred : held.slice(-COPIES_WEIGHED)
  })
  const plans = combinations(options).flatMap((set) => {
    const ids = set.map((tower) => tower.id)
    const host = wanted.findLast((id) => ids.includes(id))
    return (host === undefined ? ids : [host]).map((first) => [first, ...ids.filter((id) => id !== first)])
  })
  const [best] = plans.map((picks) => ({ picks, merit: merit(run, picks) })).sort((a, b) => b.merit - a.merit)
  return required(best, 'set of ingredients').picks
}
