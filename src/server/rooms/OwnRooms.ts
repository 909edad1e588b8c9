import { isFinished } from '../../match/endings'
import { keepTime } from '../play/keepTime'
import { LiveMatch } from '../play/LiveMatch'
import { Queue } from '../Queue'
import { Refused } from '../Refused'
import type { Services } from '../settings'
import type { Lease } from '../storage/Lease'
import type { StoredMatch } from '../storage/MatchStore'
import type { MatchRoom } from './MatchRoom'
import type { Switchboard } from './Switchboard'

export interface OpenRoom {
  live: LiveMatch
  room: MatchRoom
  lease: Lease
  stopTime: () => Promise<void>
  /** When it was last asked for or in use. */
  wanted: number
}

/** The rooms of the matches that this process owns. */
export class OwnRooms {
  private readonly rooms = new Map<string, OpenRoom>()
  /** Rooms open and close one at a time, so that no race gets past the limit or opens one twice. */
  private readonly door = new Queue()
  private closed = false

  constructor(
    private readonly services: Services,
    private readonly switchboard: Switchboard,
  ) {}

  has(code: string): boolean {
    return this.rooms.has(code)
  }

  /** Takes the match and opens its room if need be. Nothing, if another process owns it or there is none. */
  async take(code: string): Promise<OpenRoom | undefined> {
    const open = this.rooms.get(code) ?? (await this.door.run(() => this.rooms.get(code) ?? this.claim(code)))
    if (open) open.wanted = performance.now()
    return open
  }

  /** Opens the room of the match that `create` stores, and gives its code. Nothing, if there is no space. */
  add(create: () => Promise<string>): Promise<string | undefined> {
    return this.door.run(async () => {
      if (this.full) return undefined
      const code = await create()
      await this.claim(code)
      return code
    })
  }

  /** Closes the rooms of matches that have passed to others, and lists the rest anew. */
  async review(): Promise<void> {
    const rooms = [...this.rooms.values()]
    if (rooms.length === 0) return
    const owned = new Set(await this.services.store.ownedBy(this.switchboard.processId))
    for (const { live } of rooms) if (!owned.has(live.match.id)) await this.giveUp(live)
    await this.switchboard.relist([...this.rooms.values()].map(({ room }) => room))
  }

  /** All at once, so that they share a write. */
  keepClocks(): void {
    for (const { live } of this.rooms.values()) live.keepClock()
  }

  /** Closes the rooms of finished matches that nobody has looked at for a while. */
  sweep(): Promise<void> {
    return this.door.run(async () => {
      for (const open of this.rooms.values()) {
        const inUse = !isFinished(open.live.match) || open.live.audience.present.size > 0
        if (inUse) open.wanted = performance.now()
        if (inUse || performance.now() - open.wanted < this.services.settings.linger) continue
        await this.shut(open)
        // Should this fail, the match is freed when the process ends.
        await open.lease.release().catch(() => undefined)
      }
    })
  }

  /** Closes every socket and stores every clock. No match ends. */
  close(): Promise<void> {
    return this.door.run(async () => {
      this.closed = true
      await Promise.all([...this.rooms.values()].map((open) => this.shut(open)))
    })
  }

  private get full(): boolean {
    return this.rooms.size >= this.services.settings.mostRooms
  }

  /** A match in play is taken even by a process that is full. */
  private async claim(code: string): Promise<OpenRoom | undefined> {
    if (this.closed) throw new Refused({ code: 'notSaved' })
    const { store } = this.services
    const lease = await store.claim(code, this.switchboard.processId)
    const stored = lease && (await store.load(code))
    if (!stored) return undefined
    if (!isFinished(stored.match) || !this.full) return this.open(stored, lease)
    await lease.release()
    throw new Refused({ code: 'serverFull' })
  }

  private async open(stored: StoredMatch, lease: Lease): Promise<OpenRoom> {
    const { services } = this
    const live: LiveMatch = new LiveMatch(stored, lease, services, () => void this.giveUp(live))
    const room = await this.switchboard.openRoom({ live, services })
    const open = { live, room, lease, stopTime: keepTime(live, services), wanted: performance.now() }
    this.rooms.set(stored.match.id, open)
    services.metrics.rooms.set(this.rooms.size)
    return open
  }

  private giveUp(live: LiveMatch): Promise<void> {
    const { id } = live.match
    return this.door.run(async () => {
      const open = this.rooms.get(id)
      if (open?.live !== live) return
      this.services.log(`Match ${id} has moved on in the database, so its room here is closed.`)
      await this.shut(open)
    })
  }

  private async shut({ live, room, stopTime }: OpenRoom): Promise<void> {
    this.rooms.delete(live.match.id)
    this.services.metrics.rooms.set(this.rooms.size)
    await stopTime()
    await room.shut()
    // Requests may have come in meanwhile.
    await live.storeClock()
  }
}
