import { MOST_POURS, POUR_PRICES, type PourElement } from '../../content/pours'
import { distinctHexes, hexKey, sameHex, type Hex } from '../../lib/hex'
import { sum } from '../../lib/maths'
import { waveRoute } from '../../rules/battle/wave'
import { groundRefusal } from '../../rules/build/ground'
import { agentsOf } from '../../rules/pours/agents'
import { pourRefusal } from '../../rules/pours/pour'
import { reacted } from '../../rules/pours/puddles'
import { tollOf } from '../../rules/pours/toll'
import { preview } from '../../rules/preview'
import type { Pour, Run } from '../../rules/run'
import { wavePlan } from '../../rules/wavePlan'
import { best, ranked } from './best'
import type { Move } from './move'
import type { Situation } from './situation'

/** Gold goes on one wave only if the towers' margin over it is thinner than this. Leaks begin about here. */
const THIN_MARGIN = 2
/** A plan must take this share of the enemies' health for each 100 gold. */
const WORTH_POURING = 0.05
/** How many of the route's busiest hexes are tried. */
const SITES = 14
/** Each plan's first pour, and then the one that it repeats. */
const PLANS: readonly (readonly [first: PourElement, rest: PourElement])[] = [
  ['water', 'water'],
  ['oil', 'oil'],
  ['lava', 'oil'],
]

const priceOf = (pours: readonly Pour[]): number => sum(pours.map(({ element }) => POUR_PRICES[element]))

function busiestSites({ board }: Run, route: readonly Hex[]): Hex[] {
  const crossings = new Map<number, number>()
  for (const key of route.map(hexKey)) crossings.set(key, (crossings.get(key) ?? 0) + 1)
  const free = distinctHexes(route).filter((at) => !groundRefusal(board, at))
  return ranked(free, (at) => crossings.get(hexKey(at)) ?? 0).slice(0, SITES)
}

/** Adds the best pour again and again, while gold and the limit allow. */
function fill(
  run: Run,
  [first, rest]: (typeof PLANS)[number],
  sites: Hex[],
  harmOf: (added: Pour[]) => number,
): Pour[] {
  const { pours = [] } = run.board
  const added: Pour[] = []
  while (pours.length + added.length < MOST_POURS) {
    const element = added.length === 0 ? first : rest
    if (priceOf(added) + POUR_PRICES[element] > run.player.gold) break
    const open = sites.filter(
      (at) => ![...pours, ...added].some((pour) => pour.element === element && sameHex(pour.at, at)),
    )
    const choice = best(open, (at) => harmOf([...added, { at, element }]))
    if (!choice || choice.score <= harmOf(added)) break
    added.push({ at: choice.item, element })
  }
  return added
}

/** Last of all, once the keeps are marked: pours for a wave that the towers may not hold. */
export function pourForWave({ run, judge }: Situation): Move | undefined {
  const start = pourRefusal(run, 'water') ? undefined : preview(run, { type: 'startWave' })
  if (!start || 'refusal' in start) return undefined
  const { board } = start
  if (judge.margin(board.towers.filter(({ kind }) => kind !== 'WALL')) >= THIN_MARGIN) return undefined

  const route = waveRoute(run).hexes
  const { spec } = wavePlan(run)
  const agents = agentsOf(board)
  const harmOf = (added: Pour[]): number =>
    tollOf(reacted([...(board.pours ?? []), ...added], agents), route, spec).health
  const gainOf = (added: Pour[]): number => harmOf(added) - harmOf([])
  const sites = busiestSites(run, route)
  const plans = PLANS.map((plan) => fill(run, plan, sites, harmOf))
  const plan = best(
    plans.filter((added) => gainOf(added) * 100 >= WORTH_POURING * priceOf(added)),
    gainOf,
  )
  const next = plan?.item[0]
  return next && { command: { type: 'pour', ...next }, reason: { why: 'thinMargin', gain: plan.score } }
}
