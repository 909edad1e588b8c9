import assert from 'node:assert/strict'
import { ServerLink } from '../../../src/client/features/online/connection/ServerLink'
import type { Listener } from '../../../src/client/features/online/connection/transport'
import { selectShowing } from '../../../src/client/features/match/follow/showing'
import { secondsLeft, serverTick } from '../../../src/client/features/match/follow/serverTime'
import { ONLINE_MODES } from '../../../src/content/online'
import { pick } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { battleAt } from '../../../src/match/fight'
import type { Match } from '../../../src/match/match'
import type { ServerMessage } from '../../../src/match/protocol'
import { clientMessageSchema } from '../../../src/match/schemas'
import { pulseOf } from '../../../src/match/table'
import { updateOf, viewOf } from '../../../src/match/views'
import { ACCEPTED, type Format } from '../Format'
import { mutatedJson } from '../mutator'
import { CONTEXT, momentsOf, type Moment } from './matches'

interface Sent {
  /** An index into the sample matches' moments. */
  moment: number
  json: string
}

const { present } = CONTEXT

/** Stands in for a view's field, which is taken on trust, while the rest is mutated. */
const FIELD = 123_456_789

const wholeView = (match: Match): ServerMessage => ({ type: 'view', view: viewOf(match, 0, present) })

function messagesOf({ step }: Moment): ServerMessage[] {
  const update: ServerMessage = { type: 'update', update: updateOf(step, 0, present) }
  return [
    update,
    update,
    update,
    wholeView(step.match),
    { type: 'pulse', pulse: pulseOf(step.match) },
    { type: 'refused', id: 1, refusal: { code: 'tooFewPlayers', fewest: 2 } },
    { type: 'ping', seat: 1, at: { q: 0, r: 0, z: 0 } },
    { type: 'dismissed', refusal: { code: 'seatTaken' } },
  ]
}

/** What the game screen works out from the link before it draws. */
function show(link: ServerLink): void {
  const state = link.getState()
  assert(Number.isFinite(secondsLeft(state) + serverTick(state)), 'The clock is not a number')
  const { fight } = state.view?.field ? selectShowing(state) : {}
  if (fight) battleAt(fight.field, fight.combatSeed, 30)
}

/** Taken in by the page's link, and shown. The next whole view must put everything right. */
export function serverMessage(): Format<Sent> {
  const moments = ONLINE_MODES.flatMap(momentsOf)
  return {
    mutant(random) {
      const moment = Math.floor(random() * moments.length)
      const message = pick(random, messagesOf(required(moments[moment])))
      const field = message.type === 'view' && message.view.field
      const bare = JSON.stringify(message, (_, value: unknown) => (field && value === field ? FIELD : value))
      return { moment, json: mutatedJson(bare, random).replace(`"field":${FIELD}`, `"field":${JSON.stringify(field)}`) }
    },
    take({ moment, json }) {
      const { before, step } = required(moments[moment])
      let listener: Listener | undefined
      let fate = ACCEPTED
      const link = new ServerLink((given) => {
        listener = given
        return { send: ({ type }) => void (type === 'resync' && (fate = 'drifted')), close: () => undefined }
      })
      const hear = (message: ServerMessage): void => required(listener).onMessage(message)
      try {
        link.open()
        hear(wholeView(before))
        hear(JSON.parse(json) as ServerMessage)
        if (link.getState().status === 'lost') fate = 'joinsAgain'
        show(link)

        link.open()
        hear(wholeView(step.match))
        link.request({ type: 'surrender' })
        assert.deepEqual(link.getState().view, viewOf(step.match, 0, present))
        const [request] = link.getState().unanswered
        assert(clientMessageSchema.safeParse({ type: 'request', ...request }).success, 'The player can no longer move')
        return fate
      } finally {
        link.close()
      }
    },
  }
}
