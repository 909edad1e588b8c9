import { setTimeout as sleep } from 'node:timers/promises'
import { randomBot } from '../../src/bot/randomBot'
import { MOST_SEATS, type MatchSpeed } from '../../src/content/online'
import { between, seededDraws, type Random } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { runOf } from '../../src/match/field'
import { aGuest, createMatch } from '../online/BotClient'
import { LightClient } from './LightClient'

export interface Pace {
  /** The mean pause before a move, in seconds. */
  think: number
  speed: MatchSpeed
}

/** What the players have seen since it was last taken. */
export interface Seen {
  /** Of each command, in milliseconds. */
  latencies: number[]
  /** The number of each wave that a player's field fought to its end. */
  waves: number[]
  /** Why matches were lost. */
  failures: string[]
}

const RETRY_MS = 1000
const draws = seededDraws('crowd')

const nothingSeen = (): Seen => ({ latencies: [], waves: [], failures: [] })

/** Tables of four bots at last survivor, where each has a battle of its own. A match that ends is followed by another. */
export class Crowd {
  private seen = nothingSeen()
  private tables = 0
  private players = 0
  private readonly playing = new Set<LightClient[]>()
  private readonly stopping = new AbortController()

  constructor(
    private readonly origin: string,
    private readonly pace: Pace,
  ) {}

  /** Matches that have started and not ended. */
  get held(): number {
    return this.playing.size
  }

  take(): Seen {
    const { seen } = this
    this.seen = nothingSeen()
    return seen
  }

  /** Adds tables evenly over some seconds, so that their rounds do not all fall together. */
  async growTo(tables: number, seconds: number): Promise<void> {
    const pause = (seconds * 1000) / (tables - this.tables)
    for (; this.tables < tables && !this.stopping.signal.aborted; this.tables++) {
      void this.keepTable()
      await sleep(pause)
    }
  }

  stop(): void {
    this.stopping.abort()
    for (const client of [...this.playing].flat()) client.leave()
  }

  private async keepTable(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      const clients: LightClient[] = []
      try {
        await this.start(clients)
        this.playing.add(clients)
        await Promise.all(clients.map((client) => this.play(client)))
      } catch (error) {
        this.seen.failures.push((error as Error).message)
      }
      this.playing.delete(clients)
      for (const client of clients) client.leave()
      await sleep(RETRY_MS)
    }
  }

  private async start(clients: LightClient[]): Promise<void> {
    const guests = Array.from({ length: MOST_SEATS }, (_, seat) => aGuest(`Player ${seat}`))
    const code = await createMatch(this.origin, { ...required(guests[0]), mode: 'survivor', speed: this.pace.speed })
    for (const guest of guests) clients.push(await LightClient.join(this.origin, code, guest))
    await Promise.all(clients.map((client) => client.ask({ type: 'setReady', ready: true })))
    await required(clients[0]).ask({ type: 'start' })
    await Promise.all(clients.map((client) => client.until(() => client.view.field !== undefined)))
  }

  private async play(client: LightClient): Promise<void> {
    const random = draws('player', this.players++)
    const isOut = (): boolean => client.status === 'out'
    while (!isOut()) {
      const { wave } = client.view.table
      await this.playTurn(client, random)
      await client.until(() => isOut() || client.status === 'waiting' || client.view.table.wave > wave)
      this.seen.waves.push(wave)
      await client.until(() => isOut() || client.view.table.wave > wave)
    }
  }

  private async playTurn(client: LightClient, random: Random): Promise<void> {
    for (;;) {
      await sleep(between(random, 500, 1500) * this.pace.think)
      if (client.status !== 'choosing') return
      await client.catchUp()
      const { field, seat } = client.view
      const command = randomBot(runOf(required(field), seat), random)
      const latency = await client.ask({ type: 'play', command })
      this.seen.latencies.push(latency)
    }
  }
}
