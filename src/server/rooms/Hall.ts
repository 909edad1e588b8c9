import { matchMaker } from '@colyseus/core'
import { isFinished } from '../../match/endings'
import { ONLINE_LIMITS } from '../../match/limits'
import { join, newLobby } from '../../match/lobby'
import type { Match } from '../../match/match'
import type { Creation } from '../../match/protocol'
import { causeOf } from '../log'
import type { Connection } from '../play/Audience'
import { keepTime } from '../play/keepTime'
import { LiveMatch } from '../play/LiveMatch'
import { Queue } from '../Queue'
import { Refused, unlessDenied } from '../Refused'
import { keyHashOf, newCode, newKey } from '../secrets'
import type { Services } from '../settings'
import type { StoredMatch } from '../storage/MatchStore'
import { MatchRoom, type Guest, type RoomOptions } from './MatchRoom'

const ROOM_TYPE = 'match'

interface OpenRoom {
  live: LiveMatch
  stopTime: () => Promise<void>
  /** When it was last asked for or in use. */
  wanted: number
}

const isSeated = ({ seats }: Match, { player }: Guest): boolean => seats.some((seat) => seat.player === player)

/** The open rooms. Colyseus's matchmaker is global, so a process has one hall at a time. */
export class Hall {
  private readonly rooms = new Map<string, OpenRoom>()
  /** Rooms open and close, and newcomers sit down, one at a time, so that no race gets past a limit. */
  private readonly door = new Queue()
  private sweeper?: NodeJS.Timeout
  private closed = false

  constructor(private readonly services: Services) {}

  /** Resumes every unfinished match. */
  async open(): Promise<void> {
    await matchMaker.setup()
    matchMaker.defineRoomType(ROOM_TYPE, MatchRoom)
    await matchMaker.accept()
    this.sweeper = setInterval(() => void this.door.run(() => this.sweep()), this.services.settings.pulse)
    for (const code of await this.services.store.unfinishedCodes()) {
      await this.find(code).catch((error) => this.services.log(`Match ${code} could not resume: ${causeOf(error)}`))
    }
  }

  /** Opens a lobby with its creator seated, and gives its code. */
  create(creator: Guest, { mode, speed, rated }: Pick<Creation, 'mode' | 'speed' | 'rated'>): Promise<string> {
    const { store, settings } = this.services
    return this.door.run(async () => {
      this.checkSpace()
      await this.checkRoomsOf(creator)
      for (;;) {
        const key = newKey()
        const setup = { mode, speed, clocks: settings.clocks, ...(rated && { rated }) }
        const lobby = newLobby({ id: newCode(), keyHash: keyHashOf(key), setup })
        const { match } = unlessDenied(join(lobby, creator.player, creator.name))
        if (await store.create({ match, key })) return (await this.openRoom({ match, key })).live.match.id
      }
    })
  }

  /** Opens the match's room if it is not open. */
  async find(code: string): Promise<Match> {
    const room = this.rooms.get(code) ?? (await this.door.run(() => this.rooms.get(code) ?? this.reopen(code)))
    room.wanted = performance.now()
    return room.live.match
  }

  /** Lets a guest open a socket to a room. The seat is taken only when they do. */
  async reserve(code: string, guest: Guest): Promise<matchMaker.SeatReservation> {
    const match = await this.find(code)
    unlessDenied(join(match, guest.player, guest.name))
    if (!isSeated(match, guest)) await this.checkRoomsOf(guest)
    return matchMaker.joinById(code, guest)
  }

  /** Stores every clock and closes every socket. No match ends. */
  close(): Promise<void> {
    clearInterval(this.sweeper)
    return this.door.run(async () => {
      this.closed = true
      const rooms = [...this.rooms.values()]
      await Promise.all(rooms.map(({ stopTime }) => stopTime()))
      await matchMaker.gracefullyShutdown()
      // Requests may have come in meanwhile.
      await Promise.all(rooms.map(({ live }) => live.storeClock()))
    })
  }

  private checkSpace(): void {
    if (this.rooms.size >= this.services.settings.mostRooms) throw new Refused({ code: 'serverFull' })
  }

  private async checkRoomsOf({ player }: Guest): Promise<void> {
    const most = ONLINE_LIMITS.roomsPerPlayer
    const rooms = await this.services.store.roomsOf(player).catch((error) => {
      this.services.log(`The database failed: ${causeOf(error)}`)
      throw new Refused({ code: 'notSaved' })
    })
    if (rooms >= most) throw new Refused({ code: 'tooManyRooms', most })
  }

  private async reopen(code: string): Promise<OpenRoom> {
    const stored = await this.services.store.load(code)
    if (!stored) throw new Refused({ code: 'noSuchMatch' })
    if (isFinished(stored.match)) this.checkSpace()
    return this.openRoom(stored)
  }

  private async openRoom(stored: StoredMatch): Promise<OpenRoom> {
    if (this.closed) throw new Refused({ code: 'notSaved' })
    const { services } = this
    const live = new LiveMatch(stored, services)
    const options: RoomOptions = { live, services, admit: (...entrant) => this.admit(live, ...entrant) }
    await matchMaker.handleCreateRoom(ROOM_TYPE, options)
    const room = { live, stopTime: keepTime(live, services), wanted: performance.now() }
    this.rooms.set(stored.match.id, room)
    services.metrics.rooms.set(this.rooms.size)
    return room
  }

  private admit(live: LiveMatch, connection: Connection, guest: Guest): Promise<void> {
    const enter = async (): Promise<void> => {
      const denial = await live.enter(connection, guest.player, guest.name)
      if (denial) throw new Refused(denial.refusal)
    }
    if (isSeated(live.match, guest)) return enter()
    return this.door.run(() => this.checkRoomsOf(guest).then(enter))
  }

  /** Closes the rooms of finished matches that nobody has looked at for a while. */
  private async sweep(): Promise<void> {
    for (const [code, room] of this.rooms) {
      const inUse = !isFinished(room.live.match) || room.live.audience.present.size > 0
      if (inUse) room.wanted = performance.now()
      if (inUse || performance.now() - room.wanted < this.services.settings.linger) continue
      this.rooms.delete(code)
      this.services.metrics.rooms.set(this.rooms.size)
      await room.stopTime()
      await matchMaker.getLocalRoomById(code).disconnect()
    }
  }
}
