import { act } from '@testing-library/react'
import { createEmitter, type Emitter } from '../../../../src/client/app/emitter'
import type { LinkEvent, LinkState, MatchLink } from '../../../../src/client/features/online/link'
import type { Hex } from '../../../../src/lib/hex'
import { required } from '../../../../src/lib/required'
import { follow } from '../../../../src/match/follow'
import type { Action, Step } from '../../../../src/match/match'
import { updateOf, viewOf, watch } from '../../../../src/match/views'
import type { TestMatch } from '../../../support/aMatch'

/** A seat's link to a real match. Its requests arrive only when a test lets them. */
export class SlowLink implements MatchLink {
  readonly pinged: Hex[] = []
  private state: LinkState
  private watching?: number
  private lastId: number
  private readonly changes: Emitter<void> = createEmitter()
  private readonly events = createEmitter<LinkEvent>()
  readonly subscribe = this.changes.subscribe
  readonly onEvent = this.events.subscribe

  constructor(
    private readonly server: TestMatch,
    private readonly seat: number,
  ) {
    this.state = { status: 'online', view: this.wholeView(), pulseAt: performance.now(), unanswered: [] }
    this.lastId = server.seat(seat).acked
    server.onStep = (step) => act(() => this.hear(step))
  }

  readonly getState = (): LinkState => this.state

  readonly request = (action: Action): void => {
    const request = { id: ++this.lastId, turn: required(this.state.view).table.wave, action }
    this.change({ unanswered: [...this.state.unanswered, request] })
  }

  readonly watch = (seat: number): void => {
    this.watching = seat
    this.sendWatched()
  }

  readonly ping = (at: Hex): void => void this.pinged.push(at)

  /** The server answers all that is on its way. */
  deliver(): void {
    for (const request of this.state.unanswered) {
      const outcome = this.server.attempt(this.seat, request.action, request)
      if (!('refusal' in outcome)) {
        this.server.take(outcome)
        continue
      }
      act(() => this.change({ unanswered: this.state.unanswered.slice(1) }))
      this.tell({ type: 'refused', request, ...outcome })
    }
  }

  tell(event: LinkEvent): void {
    act(() => this.events.emit(event))
  }

  lose(): void {
    act(() => this.change({ status: 'lost' }))
  }

  pause(paused: boolean): void {
    act(() => this.change({ paused, pulseAt: performance.now() }))
  }

  comeBack(): void {
    act(() => this.change({ status: 'online', view: this.wholeView(), pulseAt: performance.now() }))
    this.tell({ type: 'viewed' })
  }

  private wholeView(): LinkState['view'] {
    return structuredClone(viewOf(this.server.match, this.seat, this.server.present))
  }

  private change(change: Partial<LinkState>): void {
    this.state = { ...this.state, ...change }
    this.changes.emit()
  }

  private hear(step: Step): void {
    if (this.state.status !== 'online') return
    const followed = follow(required(this.state.view), updateOf(step, this.seat, this.server.present))
    if (followed === 'drifted') throw new Error('The client has drifted')
    const { view, happenings } = followed
    const unanswered = this.state.unanswered.filter(({ id }) => id > view.acked)
    this.change({ view, pulseAt: performance.now(), ...(step.news.length > 0 && { unanswered }) })
    if (step.news.length > 0) this.events.emit({ type: 'followed', happenings })
    if (step.news.some(({ type }) => type === 'waveStarted')) this.sendWatched()
  }

  private sendWatched(): void {
    const watched = this.watching === undefined ? undefined : watch(this.server.match, this.seat, this.watching)
    if (watched && !('refusal' in watched)) this.change({ watched })
  }
}
