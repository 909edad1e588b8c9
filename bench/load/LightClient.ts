import { Client, type Room } from 'colyseus.js'
import { EventEmitter, once } from 'node:events'
import { required } from '../../src/lib/required'
import { withMap } from '../../src/match/field'
import { follow } from '../../src/match/follow'
import type { Action } from '../../src/match/match'
import { CHANNEL, ROUTES, type Credentials, type ServerMessage } from '../../src/match/protocol'
import type { PublicSeat } from '../../src/match/table'
import type { Update, View } from '../../src/match/views'

/**
 * A `BotClient` of which one process can run a thousand. It keeps no record of what it heard, and fights no battle: it
 * asks for its field after each wave, which costs the server a little more than a browser would.
 */
export class LightClient {
  private latest?: View
  private isBehind = false
  private isClosed = false
  private lastId = 0
  private refused?: { id?: number; code: string }
  private readonly changes = new EventEmitter()

  private constructor(private readonly room: Room) {
    room.onMessage(CHANNEL, (message: ServerMessage) => this.hear(message))
    room.onLeave(() => {
      this.isClosed = true
      this.changes.emit('change')
    })
  }

  static async join(origin: string, code: string, guest: Credentials): Promise<LightClient> {
    await (await fetch(`${origin}/${ROUTES.matches}/${code}`)).text()
    const client = new LightClient(await new Client(origin).joinById(code, guest))
    await client.until(() => client.latest !== undefined)
    return client
  }

  get view(): View {
    return required(this.latest, 'view')
  }

  get status(): PublicSeat['status'] {
    return required(this.view.table.seats.find(({ id }) => id === this.view.seat)).status
  }

  async until(holds: () => boolean): Promise<void> {
    while (!holds()) {
      if (this.isClosed) throw new Error('the connection closed')
      await once(this.changes, 'change')
    }
  }

  async catchUp(): Promise<void> {
    if (this.isBehind) this.room.send(CHANNEL, { type: 'resync' })
    await this.until(() => !this.isBehind)
  }

  /** Gives the milliseconds until the server had stored it and said so. A refusal throws. */
  async ask(action: Action): Promise<number> {
    const id = ++this.lastId
    const sent = performance.now()
    this.room.send(CHANNEL, { type: 'request', id, turn: this.view.table.wave, action })
    await this.until(() => this.view.acked >= id || this.refused?.id === id)
    if (this.refused?.id === id) throw new Error(`a request was refused: ${this.refused.code}`)
    return performance.now() - sent
  }

  leave(): void {
    if (!this.isClosed) void this.room.leave(false)
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'view') this.adopt(message.view)
    else if (message.type === 'update') this.update(message.update)
    else if (message.type === 'refused') this.refused = { id: message.id, code: message.refusal.code }
    else return
    this.changes.emit('change')
  }

  /** What has been worked out about the map is cached by its identity, so the first copy is kept. */
  private adopt(view: View): void {
    const map = this.latest?.field?.board.map
    this.latest = view.field && map ? { ...view, field: withMap(view.field, map) } : view
    this.isBehind = false
  }

  private update(update: Update): void {
    this.isBehind ||= update.news.some(({ type }) => type === 'waveStarted')
    const followed = follow(this.view, this.isBehind ? { ...update, news: [] } : update)
    if (followed === 'drifted') this.isBehind = true
    else this.latest = followed.view
  }
}
