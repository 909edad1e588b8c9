import { MVP } from '../../content/economy'
import { ROUND } from '../../content/round'
import { sum } from '../../lib/maths'
import { required } from '../../lib/required'
import { freeKeeps, isCandidate, isKeptAutomatically } from '../../rules/build/keep'
import { readyOffers, type Offer } from '../../rules/build/offers'
import { oreAt } from '../../rules/energy/ore'
import type { Tower } from '../../rules/run'
import { best, ranked } from './best'
import type { Move } from './move'
import type { Situation } from './situation'
import type { Piece } from './wiring'

/** Of each ingredient, only this many of the least useful copies are tried. */
const COPIES_TRIED = 2
/** A gem on the central vein takes the place of a miner. */
const SQUATTING_COST = 0.9
/** Combining frees hexes and saves ore later, so it is done even for no gain now. */
const WORTH_COMBINING = -0.004

export interface Keeps {
  stones: Tower[]
  strength: number
}

/** The best stones to add to some pieces. They are picked one by one, so the second may hang on the first. */
function bestKeeps(
  { run, judge }: Situation,
  pieces: readonly Piece[],
  stones: readonly Tower[],
  count: number,
): Keeps {
  let keeps: Keeps | undefined
  for (let left = Math.min(count, stones.length); left > 0; left--) {
    const chosen: Tower[] = keeps?.stones ?? []
    const { item, score } = required(
      best(
        stones.filter((stone) => !chosen.includes(stone)),
        (stone) =>
          judge.strength([...pieces, ...chosen, stone]) *
          (oreAt(run.board.ore, stone.at)?.vein === 'centre' ? SQUATTING_COST : 1),
      ),
    )
    keeps = { stones: [...chosen, item], strength: score }
  }
  return keeps ?? { stones: [], strength: judge.strength(pieces) }
}

export const plainKeeps = (situation: Situation): Keeps =>
  bestKeeps(
    situation,
    situation.standing,
    situation.run.board.towers.filter(isCandidate),
    freeKeeps(situation.run.board),
  )

/** Sets that fill an offer, each with the tower that becomes the result first. */
function setsFor({ ingredients }: Offer, worth: (tower: Tower) => number): Tower[][] {
  let sets: Tower[][] = [[]]
  for (const { held } of ingredients) {
    const cheapest = ranked(held, (tower) => -worth(tower)).slice(
      0,
      ingredients.length === 2 ? COPIES_TRIED + 1 : COPIES_TRIED,
    )
    sets = sets.flatMap((set) =>
      cheapest
        .filter((tower) => set.every((other) => other.kind !== tower.kind || other.id < tower.id))
        .map((tower) => [...set, tower]),
    )
  }
  return sets.flatMap((set) => set.map((host) => [host, ...set.filter((tower) => tower !== host)]))
}

function piecesAfter(standing: readonly Tower[], { result, quality }: Offer, set: readonly Tower[]): Piece[] {
  const stars = Math.min(sum(set.map((tower) => tower.stars)), MVP.most)
  return [
    ...standing.filter((tower) => !set.includes(tower)),
    { kind: result, quality, stars, at: required(set[0]).at },
  ]
}

/** The recipe or merge after which the round ends strongest, and how strong that is. */
export function bestCombination(situation: Situation): { set: Tower[]; strength: number } | undefined {
  const { run, judge, standing } = situation
  const stones = run.board.towers.filter(isCandidate)
  const whole = judge.strength(standing)
  const worths = new Map<Tower, number>()
  const worth = (tower: Tower): number => {
    const known =
      worths.get(tower) ??
      (isCandidate(tower) ? -1 : whole - judge.strength(standing.filter((other) => other !== tower)))
    worths.set(tower, known)
    return known
  }

  const plans = readyOffers(run).flatMap((offer) => {
    const set = best(setsFor(offer, worth), (towers) => judge.strength(piecesAfter(standing, offer, towers)))?.item
    if (!set) return []
    const taken =
      standing.filter((tower) => isKeptAutomatically(tower) && !set.includes(tower)).length +
      Number(set.some(({ fresh }) => fresh))
    if (taken > ROUND.keeps) return []
    const rest = stones.filter((stone) => !set.includes(stone))
    return {
      set,
      strength: bestKeeps(situation, piecesAfter(standing, offer, set), rest, ROUND.keeps - taken).strength,
    }
  })
  return best(plans, ({ strength }) => strength)?.item
}

export function combine(situation: Situation, keeps: Keeps): Move | undefined {
  const plan = bestCombination(situation)
  const gain = plan ? plan.strength / keeps.strength - 1 : -Infinity
  if (!plan || gain < WORTH_COMBINING) return undefined
  const [at, ...others] = plan.set.map((tower) => tower.at)
  return { command: { type: 'craft', at: required(at), others }, reason: { why: 'combine', gain: Math.max(gain, 0) } }
}

/** The next toggle that brings the marks into line with the best keeps. */
export function markKeeps({ run }: Situation, { stones }: Keeps): Move | undefined {
  const { chosen } = run.phase
  const wrong = run.board.towers.find((tower) => chosen.includes(tower.id) && !stones.includes(tower))
  const stone = wrong ?? stones.find(({ id }) => !chosen.includes(id))
  return stone && { command: { type: 'toggleKeep', at: stone.at }, reason: { why: wrong ? 'weakKeep' : 'bestKeep' } }
}
