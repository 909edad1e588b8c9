import { every } from '../every'
import { causeOf } from '../log'
import type { Services } from '../settings'
import type { Roster } from '../storage/Roster'
import type { OwnRooms } from './OwnRooms'
import type { Switchboard } from './Switchboard'

const ROUNDS_IN_A_LEASE = 10

/** No more in one round, so that a dead process's matches spread over the living. */
const TAKEN_AT_ONCE = 25

/** How long a match that could not resume is left alone, in milliseconds, unless a player asks for it. */
const REST = 60_000

interface Parts {
  roster: Roster
  rooms: OwnRooms
  switchboard: Switchboard
}

/** Keeps this process's hold on its matches, and resumes those that nobody holds. */
export class Steward {
  private readonly resting = new Map<string, number>()
  private stops: (() => Promise<void>)[] = []
  private cutOff = false

  constructor(
    private readonly services: Services,
    private readonly parts: Parts,
  ) {}

  /** A process that is `alone` has nobody to leave matches to. */
  async start(alone: boolean): Promise<void> {
    const { roster, rooms, switchboard } = this.parts
    const { lease, pulse } = this.services.settings
    await switchboard.forget(await roster.enrol())
    // Apart from the rest, which may take long.
    this.stops.push(every(lease / ROUNDS_IN_A_LEASE, () => this.renew()))
    await this.round(alone ? Infinity : TAKEN_AT_ONCE)
    this.stops.push(
      // If the database is away, `renew` says so.
      every(lease / ROUNDS_IN_A_LEASE, () => this.round(TAKEN_AT_ONCE).catch(() => undefined)),
      every(pulse, () => rooms.sweep()),
      every(pulse, () => Promise.resolve(rooms.keepClocks())),
    )
  }

  /** Closes the rooms, and frees their matches for any other process. */
  async stop(): Promise<void> {
    await Promise.all([...this.stops.splice(0).map((stop) => stop()), this.parts.rooms.close()])
    await this.parts.roster.resign().catch((error: unknown) => {
      this.services.log(`The matches could not be handed over, so others will wait for them: ${causeOf(error)}`)
    })
  }

  private async renew(): Promise<void> {
    const { log } = this.services
    try {
      await this.parts.roster.renew()
      if (this.cutOff) log('The database is back.', { level: 'info' })
      this.cutOff = false
    } catch (error) {
      if (!this.cutOff)
        log(`The database is out of reach, so matches are paused: ${causeOf(error)}`, { level: 'error' })
      this.cutOff = true
    }
  }

  private async round(most: number): Promise<void> {
    const { roster, rooms, switchboard } = this.parts
    const dead = await roster.strikeOffDead()
    for (const id of dead) this.services.log(`Process ${id} has gone silent, and its matches pass to others.`)
    await switchboard.forget(dead)
    await rooms.review()

    for (const [code, until] of this.resting) if (until < performance.now()) this.resting.delete(code)
    const claimable = await this.services.store.claimableBy(switchboard.processId)
    const waiting = claimable.filter((code) => !rooms.has(code) && !this.resting.has(code))
    for (const code of waiting.slice(0, most)) if (this.stops.length > 0) await this.resume(code)
  }

  private async resume(code: string): Promise<void> {
    try {
      await this.parts.rooms.take(code)
    } catch (error) {
      this.resting.set(code, performance.now() + REST)
      this.services.log(`Match ${code} could not resume: ${causeOf(error)}`)
    }
  }
}
