import { FIGHTS, LINE, PULLS, STAMINA, type Move } from '../../content/angling'
import { SPECIES, type Fish } from '../../content/fish'
import type { Rod } from '../../content/pond'
import { clamp, lerp } from '../../lib/maths'
import { between, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import { sizeOf } from './fish'

/** Fishing goes in fixed steps, so that a catch does not depend on the frame rate. */
export const STEPS_PER_SECOND = 60
const STEP = 1 / STEPS_PER_SECOND

export const stepsIn = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND)

export interface Tackle {
  rod: Rod
  /** The reel slips by itself: holding the button is enough, and no hooked fish is lost. */
  easy: boolean
}

/** A hooked fish. Every share runs from 0 to 1. */
export interface Fight {
  tension: number
  /** The fish is landed at 1. */
  progress: number
  /** The line snaps at 1. */
  strain: number
  /** The hook slips at 1. */
  slack: number
  move: Move
  movesMade: number
  stepsLeftInMove: number
}

export type FightEnd = 'landed' | 'snapped' | 'slipped'

export const newFight = ({ rod }: Tackle): Fight => ({
  tension: lerp(...rod.bounds, 0.5),
  progress: 0,
  strain: 0,
  slack: 0,
  move: 'rest',
  movesMade: 0,
  stepsLeftInMove: 0,
})

function nextMove(fight: Fight, { id }: Fish, random: Random): void {
  const moves = FIGHTS[SPECIES[id].family]
  const [move, least, most] = required(moves[fight.movesMade++ % moves.length])
  fight.move = move
  fight.stepsLeftInMove = stepsIn(between(random, least, most))
}

const endangered = (danger: number, growing: boolean, seconds: number): number =>
  Math.max(0, danger + STEP * (growing ? 1 / seconds : -LINE.recovery))

/** One step of the fight, with the button held or not. Gives its end, if that has come. */
export function stepFight(
  fight: Fight,
  fish: Fish,
  { rod, easy }: Tackle,
  held: boolean,
  random: Random,
): FightEnd | undefined {
  if (fight.stepsLeftInMove === 0) nextMove(fight, fish, random)
  fight.stepsLeftInMove--

  const { seconds, vigour } = STAMINA[SPECIES[fish.id].rarity]
  const [low, high] = rod.bounds
  const change = (held ? LINE.reeling : -LINE.reeling) + PULLS[fight.move] * vigour
  fight.tension = clamp(fight.tension + change * STEP, 0, easy ? high : 1)

  const [tight, loose] = [fight.tension > high, fight.tension < low]
  const pace = loose ? -LINE.drift : tight ? 0 : rod.reel * (easy ? LINE.easyPace : 1)
  fight.progress = clamp(fight.progress + (pace * STEP) / lerp(...seconds, sizeOf(fish)), 0, 1)
  fight.strain = endangered(fight.strain, tight, LINE.snapsAfter)
  fight.slack = endangered(fight.slack, loose && !easy, LINE.slipsAfter)

  if (fight.progress === 1) return 'landed'
  if (fight.strain >= 1) return 'snapped'
  return fight.slack >= 1 ? 'slipped' : undefined
}
