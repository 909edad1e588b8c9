import type { OnlineMode } from '../content/online'
import { seededDraws, type DrawSource } from '../lib/random'
import { required } from '../lib/required'
import type { Sign } from './match'

/** Each purpose gets a stream from its own signature, so no draw that has been seen tells of another. */
export const keyedDraws =
  (sign: Sign, ...suffix: readonly number[]): DrawSource =>
  (...purpose) =>
    seededDraws(sign(JSON.stringify([...purpose, ...suffix])))()

/** Rivals draw the same stones; teammates each draw their own. */
export const seatDraws = (sign: Sign, mode: OnlineMode, seat: number): DrawSource =>
  mode === 'coop' ? keyedDraws(sign, seat) : keyedDraws(sign)

/** It gives a wave's make-up and its combat, and is published as the wave starts. */
export const combatSeedOf = (sign: Sign, wave: number): string => sign(JSON.stringify(['combat', wave]))

/** Notes every draw in `taken`, so that a client can make the same move without the key. */
export const notedDraws =
  (draws: DrawSource, taken: number[]): DrawSource =>
  (...purpose) => {
    const random = draws(...purpose)
    return () => required(taken[taken.push(random()) - 1])
  }

export function givenDraws(taken: readonly number[]): DrawSource {
  let next = 0
  return () => () => taken[next++] ?? 0
}
