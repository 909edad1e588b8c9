import { matchMaker } from '@colyseus/core'
import type { Log } from '../log'
import type { Cluster } from '../settings'
import { MatchRoom, type Guest, type RoomOptions } from './MatchRoom'
import type { SharedMatchmaking } from './redis'

const ROOM_TYPE = 'match'

/**
 * Colyseus's matchmaker, which puts a player through to a room in this process or, by Redis, in another. It is
 * global, so a process has one switchboard at a time. Who owns a match is for the database alone to say.
 */
export class Switchboard {
  private constructor(private readonly redis?: SharedMatchmaking) {}

  static async open(log: Log, cluster?: Cluster): Promise<Switchboard> {
    const redis = cluster && (await (await import('./redis')).connectRedis(cluster.redisUrl, log))
    await matchMaker.setup(redis?.presence, redis?.driver, cluster?.address)
    // Leases tell who is alive.
    matchMaker.setHealthChecksEnabled(false)
    matchMaker.defineRoomType(ROOM_TYPE, MatchRoom)
    await matchMaker.accept()
    return new Switchboard(redis)
  }

  get processId(): string {
    return matchMaker.processId
  }

  async openRoom(options: RoomOptions): Promise<MatchRoom> {
    const { roomId } = await matchMaker.handleCreateRoom(ROOM_TYPE, options)
    return matchMaker.getLocalRoomById(roomId) as MatchRoom
  }

  /** Nothing, if the room cannot be reached just now. One in this process needs no Redis. */
  reserve(code: string, guest: Guest, local?: MatchRoom): Promise<matchMaker.SeatReservation | undefined> {
    const reserving = local ? matchMaker.reserveSeatFor(local.listing, guest) : matchMaker.joinById(code, guest)
    return reserving.catch(() => undefined)
  }

  /** Redis may have restarted empty, or a former owner have struck a room off the list as it left. */
  async relist(rooms: MatchRoom[]): Promise<void> {
    if (this.redis) await Promise.all(rooms.map(({ listing }) => listing.save() as Promise<void>))
  }

  /** Clears away what dead processes have left in Redis. */
  async forget(processIds: string[]): Promise<void> {
    if (!this.redis) return
    for (const id of processIds) await Promise.all([this.redis.driver.cleanup(id), matchMaker.stats.excludeProcess(id)])
  }

  async close(): Promise<void> {
    await matchMaker.gracefullyShutdown()
    this.redis?.close()
  }
}
