import type { Hex } from '../../../../lib/hex'
import { isFinished } from '../../../../match/endings'
import { follow } from '../../../../match/follow'
import type { Action, Request } from '../../../../match/match'
import type { ServerMessage } from '../../../../match/protocol'
import type { Denied } from '../../../../match/refusals'
import type { Update, View } from '../../../../match/views'
import { createEmitter, type Emitter } from '../../../app/emitter'
import type { LinkEvent, LinkState, MatchLink } from '../link'
import { Line } from './Line'
import type { Connect } from './transport'

type Refusal = Denied['refusal']

/** A server that turns a seated player away for one of these may let them in a moment later. */
const PASSING: readonly Refusal['code'][] = ['serverFull', 'notSaved']

/** A move that the rules choke on is one more way to part from the server, and the same cure serves. */
function tryToFollow(view: View, update: Update): ReturnType<typeof follow> {
  try {
    return follow(view, update)
  } catch {
    return 'drifted'
  }
}

/** Keeps a seat's view in step with the server, and its requests until they are answered, over any connection. */
export class ServerLink implements MatchLink {
  private state: LinkState = { status: 'connecting', pulseAt: 0, unanswered: [] }
  private readonly changes: Emitter<void> = createEmitter()
  private readonly events = createEmitter<LinkEvent>()
  private readonly line: Line
  private lastId = 0
  private watching?: number
  private drifted = false

  constructor(connect: Connect) {
    this.line = new Line(connect, { onMessage: (message) => this.hear(message), onClose: () => this.lose() })
  }

  readonly getState = (): LinkState => this.state
  readonly subscribe = this.changes.subscribe
  readonly onEvent = this.events.subscribe

  /** Also after it has ended, to try again or to take the seat back. */
  readonly open = (): void => {
    this.change({ status: 'connecting', refusal: undefined })
    this.line.dial()
  }

  readonly close = (): void => this.line.hangUp()

  readonly wake = (): void => this.line.wake()

  readonly request = (action: Action): void => {
    const { view, status, unanswered } = this.state
    if (!view || status === 'ended') return
    const request: Request = { id: ++this.lastId, turn: view.table.wave, action }
    this.change({ unanswered: [...unanswered, request] })
    if (status === 'online') this.line.post({ type: 'request', ...request })
  }

  readonly watch = (seat: number): void => {
    this.watching = seat
    if (this.state.status === 'online') this.line.post({ type: 'watch', seat })
  }

  /** A ping that cannot go now would only mislead later. */
  readonly ping = (at: Hex): void => {
    if (this.state.status === 'online' && !this.line.isBusy) this.line.post({ type: 'ping', at })
  }

  private change(change: Partial<LinkState>): void {
    this.state = { ...this.state, ...change }
    this.changes.emit()
  }

  private hear(message: ServerMessage): void {
    const { view } = this.state
    switch (message.type) {
      case 'view':
        return this.takeView(message.view)
      case 'update':
        return this.takeUpdate(message.update)
      case 'pulse':
        return (
          view &&
          this.change({ view: { ...view, pulse: message.pulse }, paused: message.paused, pulseAt: performance.now() })
        )
      case 'refused':
        return this.takeRefusal(message.refusal, message.id)
      case 'watched':
        return this.change({ watched: message.watched })
      case 'ping':
        return this.events.emit({ type: 'pinged', seat: message.seat, at: message.at })
      case 'dismissed':
        return view && PASSING.includes(message.refusal.code) ? this.line.drop() : this.end(message.refusal)
    }
  }

  private confirm(view: View): void {
    this.lastId = Math.max(this.lastId, view.acked)
    const unanswered = this.state.unanswered.filter(({ id }) => id > view.acked)
    this.change({ status: 'online', view, unanswered, pulseAt: performance.now() })
  }

  private takeView(view: View): void {
    if (this.state.status !== 'online') {
      for (const request of this.state.unanswered) {
        if (request.id > view.acked) this.line.post({ type: 'request', ...request })
      }
      if (this.watching !== undefined) this.line.post({ type: 'watch', seat: this.watching })
    }
    this.drifted = false
    this.confirm(view)
    this.events.emit({ type: 'viewed' })
  }

  private takeUpdate(update: Update): void {
    const { view, status } = this.state
    // The whole view is on its way, and will have this in it.
    if (!view || status !== 'online' || this.drifted) return
    const followed = tryToFollow(view, update)
    if (followed === 'drifted') {
      this.drifted = true
      return this.line.post({ type: 'resync' })
    }
    this.confirm(followed.view)
    this.events.emit({ type: 'followed', happenings: followed.happenings })
  }

  private takeRefusal(refusal: Refusal, id?: number): void {
    // It may have been the resync that was refused. A new connection brings a view too.
    if (id === undefined && this.drifted) return this.line.drop()
    const { unanswered } = this.state
    const request = unanswered.find((each) => each.id === id)
    if (request) this.change({ unanswered: unanswered.filter((each) => each !== request) })
    this.events.emit({ type: 'refused', refusal, request })
  }

  private lose(): void {
    const { view } = this.state
    if (view && isFinished(view.table)) this.end({ code: 'matchOver' })
    else this.change({ status: 'lost', paused: undefined })
  }

  private end(refusal: Refusal): void {
    this.line.hangUp()
    this.change({ status: 'ended', refusal, unanswered: [] })
  }
}
