import type { Match, Step } from '../../match/match'
import { denied, type Denied } from '../../match/refusals'
import { causeOf } from '../log'
import type { Services } from '../settings'
import { Fenced, type Lease } from '../storage/Lease'
import { TooManyRooms } from '../storage/roomsOfPlayer'

export const NOT_SAVED = denied({ code: 'notSaved' })

/** In milliseconds. Players are told of a write that takes longer, as of one that has failed. */
const SLOW = 2000

/** Makes one match's writes, one at a time, and knows how they have gone. */
export class Scribe {
  private state: 'writing' | 'failing' | 'fenced' = 'writing'
  private busySince = Infinity
  private storedClock: string

  constructor(
    match: Match,
    private readonly lease: Lease,
    private readonly services: Pick<Services, 'log' | 'metrics'>,
    private readonly onChange: () => void,
  ) {
    this.storedClock = JSON.stringify(match.clock)
  }

  /** From a write that fails until one that works. */
  get stuck(): boolean {
    return this.state !== 'writing' || performance.now() - this.busySince > SLOW
  }

  /** For good: the match goes on from what is stored, here or in another process. */
  get fenced(): boolean {
    return this.state === 'fenced'
  }

  save(before: Match, step: Step): Promise<Denied | undefined> {
    return this.write(step.match, () => this.lease.save(before, step))
  }

  /** After a failure it writes even a clock that has not moved, to learn whether the database is back. */
  async saveClock(match: Match): Promise<void> {
    if (this.state === 'writing' && JSON.stringify(match.clock) === this.storedClock) return
    await this.write(match, () => this.lease.saveClock(match))
  }

  private async write({ id, clock }: Match, query: () => Promise<void>): Promise<Denied | undefined> {
    if (this.fenced) return NOT_SAVED
    const before = this.state
    this.busySince = performance.now()
    try {
      await query()
      this.storedClock = JSON.stringify(clock)
      this.state = 'writing'
      return undefined
    } catch (error) {
      if (error instanceof TooManyRooms) return denied(error.refusal)
      this.state = error instanceof Fenced ? 'fenced' : 'failing'
      this.services.metrics.failedWrites.inc()
      if (before === 'writing' && !this.fenced) this.services.log(`Match ${id} could not be stored: ${causeOf(error)}`)
      return NOT_SAVED
    } finally {
      this.busySince = Infinity
      if (this.state !== before) this.onChange()
    }
  }
}
