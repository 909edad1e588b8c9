import { CAST } from '../../content/angling'
import type { Fish } from '../../content/fish'
import { between, type Random } from '../../lib/random'
import { newFight, stepFight, stepsIn, type Fight, type FightEnd, type Tackle } from './fight'

/** `early` and `late` are of the strike: the fish was never hooked, and is still there. */
export type CastEnd = FightEnd | 'early' | 'late'
export type CastPhase = 'flying' | 'waiting' | 'biting' | 'fighting' | CastEnd

/** One throw of the line, from the rod's swing to its end. `stepCast` changes it in place. */
export interface Cast {
  readonly fish: Fish
  readonly tackle: Tackle
  readonly random: Random
  /** The steps of the wait at which the fish nibbles, and at which it bites. */
  readonly nibblesAt: readonly number[]
  readonly biteAt: number
  readonly fight: Fight
  phase: CastPhase
  /** Steps since the phase began. */
  steps: number
  /** The button, in the last step. */
  held: boolean
}

/** No nibble comes so soon before the bite that the two could be taken for one. */
const CALM_BEFORE_BITE = 0.9

/** The press that casts may last as long as it likes: only a new one strikes. */
export function newCast(fish: Fish, tackle: Tackle, random: Random): Cast {
  const wait = between(random, ...CAST.wait)
  const nibbles = Math.floor(random() * (CAST.mostNibbles + 1))
  const share = (wait - CALM_BEFORE_BITE) / nibbles
  return {
    fish,
    tackle,
    random,
    nibblesAt: Array.from({ length: nibbles }, (_, index) => stepsIn(share * (index + between(random, 0.4, 0.9)))),
    biteAt: stepsIn(wait),
    fight: newFight(tackle),
    phase: 'flying',
    steps: 0,
    held: true,
  }
}

export const isNibbling = ({ phase, steps, nibblesAt }: Cast): boolean =>
  phase === 'waiting' && nibblesAt.some((at) => steps >= at && steps < at + stepsIn(CAST.nibble))

export const endOf = ({ phase }: Cast): CastEnd | undefined =>
  phase === 'flying' || phase === 'waiting' || phase === 'biting' || phase === 'fighting' ? undefined : phase

function nextPhase(cast: Cast, pressed: boolean): CastPhase | false | undefined {
  const { steps, tackle } = cast
  switch (cast.phase) {
    case 'flying':
      return steps >= stepsIn(CAST.flight) && 'waiting'
    case 'waiting':
      return steps >= cast.biteAt ? (pressed ? 'fighting' : 'biting') : pressed && 'early'
    case 'biting':
      return pressed ? 'fighting' : steps >= stepsIn(tackle.easy ? CAST.easyBite : CAST.bite) && 'late'
    case 'fighting':
      return stepFight(cast.fight, cast.fish, tackle, cast.held, cast.random)
    default:
      return undefined
  }
}

/** One fixed step, with the one button held or not. */
export function stepCast(cast: Cast, held: boolean): void {
  const pressed = held && !cast.held
  cast.held = held
  cast.steps++
  const next = nextPhase(cast, pressed)
  if (!next) return
  cast.phase = next
  cast.steps = 0
}
