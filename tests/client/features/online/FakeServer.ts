import type { Connection, Listener } from '../../../../src/client/features/online/connection/transport'
import { required } from '../../../../src/lib/required'
import { join } from '../../../../src/match/lobby'
import type { Step } from '../../../../src/match/match'
import type { ClientMessage, ServerMessage } from '../../../../src/match/protocol'
import { pulseOf } from '../../../../src/match/table'
import { updateOf, viewOf } from '../../../../src/match/views'
import type { TestMatch } from '../../../support/aMatch'

/** The real match logic at the end of one client's wire, which a test can cut in either direction. */
export class FakeServer {
  /** All that has reached it. */
  readonly heard: ClientMessage[] = []
  attempts = 0
  /** `refusing` fails each attempt at once; `deaf` and `mute` lose the messages to it and from it. */
  wire: 'sound' | 'refusing' | 'deaf' | 'mute' = 'sound'
  private client?: { listener: Listener; seat: number }

  constructor(readonly game: TestMatch) {
    game.onStep = (step) => this.tell(step)
  }

  connect(player: string, name: string, listener: Listener): Connection {
    let closed = false
    this.attempts++
    queueMicrotask(() => closed || this.admit(player, name, listener))
    return {
      send: (message) => queueMicrotask(() => closed || this.receive(message)),
      close: () => {
        closed = true
        if (this.client?.listener === listener) this.client = undefined
      },
    }
  }

  send(message: ServerMessage): void {
    if (this.wire !== 'mute') this.client?.listener.onMessage(structuredClone(message))
  }

  pulse(): void {
    this.send({ type: 'pulse', pulse: pulseOf(this.game.match) })
  }

  drop(): void {
    this.client?.listener.onClose()
  }

  private admit(player: string, name: string, listener: Listener): void {
    if (this.wire === 'refusing') return listener.onClose()
    const step = join(this.game.match, player, name)
    if ('refusal' in step) return listener.onMessage({ type: 'dismissed', ...step })
    const seat = required(this.game.take(step).match.seats.find((each) => each.player === player)).id
    this.game.present.add(seat)
    this.client = { listener, seat }
    this.show(seat)
  }

  private show(seat: number): void {
    this.send({ type: 'view', view: viewOf(this.game.match, seat, this.game.present) })
  }

  private tell(step: Step): void {
    if (!this.client) return
    const { seat } = this.client
    if (step.match.seats.every(({ id }) => id !== seat)) this.send({ type: 'dismissed', refusal: { code: 'unseated' } })
    else if (step.news.some(({ type }) => type === 'started')) this.show(seat)
    else this.send({ type: 'update', update: updateOf(step, seat, this.game.present) })
  }

  private receive(message: ClientMessage): void {
    if (this.wire === 'deaf' || !this.client) return
    this.heard.push(message)
    if (message.type === 'resync') this.show(this.client.seat)
    if (message.type !== 'request') return
    const step = this.game.attempt(this.client.seat, message.action, message)
    if ('refusal' in step) this.send({ type: 'refused', id: message.id, ...step })
    else this.game.take(step)
  }
}
