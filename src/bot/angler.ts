import { PULLS } from '../content/angling'
import { lerp } from '../lib/maths'
import { between, type Random } from '../lib/random'
import { endOf, isNibbling, stepCast, type Cast, type CastEnd } from '../rules/fishing/cast'
import { stepsIn } from '../rules/fishing/fight'

/** A person's limits: seconds between seeing and doing, and the share of nibbles taken for bites. */
export interface Hands {
  reaction: readonly [number, number]
  jumpy: number
}

export const STEADY_HANDS: Hands = { reaction: [0.25, 0.4], jumpy: 0.05 }

/** Holds the button while the tension is under the middle of its bounds, and gives a pulling fish some room. */
function wantsToReel({ fight, tackle }: Cast): boolean {
  return tackle.easy || fight.tension < lerp(...tackle.rod.bounds, 0.5 - PULLS[fight.move] / 2)
}

/** Plays a cast to its end by what a player can see, a reaction time late. Gives the steps that it took. */
export function playCast(
  cast: Cast,
  random: Random,
  { reaction, jumpy } = STEADY_HANDS,
): { end: CastEnd; steps: number } {
  const fooled = random() < jumpy
  const intentions = new Array<boolean>(stepsIn(between(random, ...reaction))).fill(false)
  for (let steps = 1; ; steps++) {
    intentions.push(
      cast.phase === 'fighting' ? wantsToReel(cast) : cast.phase === 'biting' || (fooled && isNibbling(cast)),
    )
    stepCast(cast, intentions.shift() === true)
    const end = endOf(cast)
    if (end) return { end, steps }
  }
}
