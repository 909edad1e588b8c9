import { LANGUAGES } from '../../src/client/platform/i18n'
import { pick, seededDraws } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { DEVICES } from './devices'
import type { Leg } from './leg'
import { STARTS } from './starts'

export interface Plan {
  seed: string
  actions: number
  /** Actions in each leg. */
  leg: number
  from: number
  starts: string[]
  seconds?: number
}

/** The starts in turn, each on the other device the next time round. A leg follows from the seed and its number. */
export function* legsOf({ seed, actions, leg, from, starts, seconds = Infinity }: Plan): Generator<Leg> {
  const deadline = Date.now() + 1000 * seconds
  for (let number = from, left = actions; left > 0 && Date.now() < deadline; number++, left -= leg) {
    const [round, place] = [Math.floor((number - 1) / starts.length), (number - 1) % starts.length]
    const name = required(starts[place])
    const random = seededDraws(seed)(number)
    yield {
      number,
      name,
      start: required(STARTS[name]),
      device: required(DEVICES[(round + place) % DEVICES.length]),
      language: pick(random, LANGUAGES),
      random,
      actions: Math.min(left, leg),
      deadline,
    }
  }
}
