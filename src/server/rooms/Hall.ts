import type { matchMaker } from '@colyseus/core'
import { setTimeout as sleep } from 'node:timers/promises'
import { join, newLobby } from '../../match/lobby'
import type { Match } from '../../match/match'
import type { Creation } from '../../match/protocol'
import { Refused, unlessDenied } from '../Refused'
import { keyHashOf, newCode } from '../secrets'
import type { Cluster, Services } from '../settings'
import type { Database } from '../storage/database'
import { checkRoomsOf } from '../storage/roomsOfPlayer'
import { Roster } from '../storage/Roster'
import type { Guest } from './MatchRoom'
import { OwnRooms } from './OwnRooms'
import { Steward } from './Steward'
import { Switchboard } from './Switchboard'

/** In milliseconds. A match that is changing hands has no room for a moment. */
const WAIT_FOR_ROOM = { most: 3000, retry: 100 }

type Wishes = Pick<Creation, 'mode' | 'speed' | 'rated'>

/** The way in to every match, whichever process runs it. */
export class Hall {
  private readonly rooms: OwnRooms
  private readonly roster: Roster
  private readonly steward: Steward

  private constructor(
    private readonly db: Database,
    private readonly services: Services,
    private readonly switchboard: Switchboard,
    private readonly cluster?: Cluster,
  ) {
    const { mostRooms, lease } = services.settings
    const self = { id: switchboard.processId, address: cluster?.address ?? '', capacity: mostRooms }
    this.roster = new Roster(db, self, lease)
    this.rooms = new OwnRooms(services, switchboard)
    this.steward = new Steward(services, { roster: this.roster, rooms: this.rooms, switchboard })
  }

  /** Resumes the unfinished matches that no other process runs. */
  static async open(db: Database, services: Services, cluster?: Cluster): Promise<Hall> {
    const hall = new Hall(db, services, await Switchboard.open(services.log, cluster), cluster)
    try {
      await hall.steward.start(!cluster)
    } catch (error) {
      await hall.close()
      throw error
    }
    return hall
  }

  /** Opens a lobby with its creator seated, in this process unless it is full, and gives its code. */
  async create(creator: Guest, wishes: Wishes): Promise<string> {
    const code = await this.rooms.add(() => this.storeLobby(creator, wishes, this.switchboard.processId))
    if (code) return code
    const other = this.cluster && (await this.roster.roomiestOther())
    if (!other) throw new Refused({ code: 'serverFull' })
    return this.storeLobby(creator, wishes, other)
  }

  /** Opens the match's room if no process has. */
  async find(code: string): Promise<Match> {
    const found = (await this.rooms.take(code))?.live ?? (await this.services.store.load(code))
    if (!found) throw new Refused({ code: 'noSuchMatch' })
    return found.match
  }

  /** Lets a guest open a socket to a room, and says where it is. The seat is taken only when they do. */
  async reserve(code: string, guest: Guest): Promise<matchMaker.SeatReservation> {
    const match = await this.find(code)
    unlessDenied(join(match, guest.player, guest.name))
    if (match.seats.every(({ player }) => player !== guest.player)) await checkRoomsOf(this.db, guest.player)

    const deadline = performance.now() + WAIT_FOR_ROOM.most
    do {
      const reservation = await this.switchboard.reserve(code, guest, (await this.rooms.take(code))?.room)
      if (reservation) return reservation
      await sleep(WAIT_FOR_ROOM.retry)
    } while (performance.now() < deadline)
    throw new Refused({ code: 'notSaved' })
  }

  /** Leaves every match to be resumed. */
  async close(): Promise<void> {
    await this.steward.stop()
    await this.switchboard.close()
  }

  private async storeLobby(creator: Guest, { mode, speed, rated }: Wishes, owner: string): Promise<string> {
    const { store, settings } = this.services
    for (;;) {
      const key = settings.newKey()
      const setup = { mode, speed, clocks: settings.clocks, ...(rated && { rated }) }
      const lobby = newLobby({ id: newCode(), keyHash: keyHashOf(key), setup })
      const { match } = unlessDenied(join(lobby, creator.player, creator.name))
      if (await store.create({ match, key }, owner)) return match.id
    }
  }
}
