import assert from 'node:assert/strict'
import { ONLINE_MODES } from '../../../src/content/online'
import { pick } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { act } from '../../../src/match/act'
import { follow } from '../../../src/match/follow'
import type { Match, Step } from '../../../src/match/match'
import { passTime } from '../../../src/match/passTime'
import { clientMessageSchema } from '../../../src/match/schemas'
import { updateOf, viewOf, watch } from '../../../src/match/views'
import { ACCEPTED, type Format } from '../Format'
import { mutatedJson } from '../mutator'
import { CONTEXT, LONG_MS, momentsOf } from './matches'

interface Sent {
  /** An index into the sample matches' moments. */
  moment: number
  json: string
}

const OTHERS = [{ type: 'watch', seat: 1 }, { type: 'ping', at: { q: 0, r: 0 } }, { type: 'resync' }]

/** The first seat's client makes the same moves, and comes to the same field. */
function followed(before: Match, step: Step): Match {
  const { present } = CONTEXT
  assert.notEqual(follow(viewOf(before, 0, present), updateOf(step, 0, present)), 'drifted')
  return step.match
}

/** Acted on in a real match, whose clock then runs out and whose wave is fought. */
export function clientMessage(): Format<Sent> {
  const moments = ONLINE_MODES.flatMap(momentsOf).filter(({ asked }) => asked)
  return {
    mutant(random) {
      const { asked } = pick(random, moments)
      // Sometimes at a moment that it was not meant for.
      const moment =
        random() < 0.8 ? moments.findIndex((each) => each.asked === asked) : Math.floor(random() * moments.length)
      const message = random() < 0.9 ? { type: 'request', ...required(asked).request } : pick(random, OTHERS)
      return { moment, json: mutatedJson(JSON.stringify(message), random) }
    },
    take({ moment, json }) {
      const { before, asked } = required(moments[moment])
      const { seat } = required(asked)
      const { data } = clientMessageSchema.safeParse(JSON.parse(json))
      if (!data) return 'badMessage'
      const outcome =
        data.type === 'request'
          ? act(before, seat, data, CONTEXT)
          : data.type === 'watch' && watch(before, seat, data.seat)
      if (outcome && 'refusal' in outcome) return outcome.refusal.code
      if (!outcome || !('match' in outcome)) return ACCEPTED
      let match = followed(before, outcome)
      for (let stages = 2; stages > 0; stages--) match = followed(match, passTime(match, LONG_MS, CONTEXT))
      return ACCEPTED
    },
  }
}
