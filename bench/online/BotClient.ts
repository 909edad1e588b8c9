import { Client, type Room } from 'colyseus.js'
import { randomBytes } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { seatCommand } from '../../src/bot/seatBot'
import { required } from '../../src/lib/required'
import { runOf } from '../../src/match/field'
import { follow } from '../../src/match/follow'
import { ONLINE_LIMITS } from '../../src/match/limits'
import type { Action, Request } from '../../src/match/match'
import { CHANNEL, ONLINE_VERSION, ROUTES } from '../../src/match/protocol'
import type { ClientMessage, Created, Creation, Credentials, ServerMessage } from '../../src/match/protocol'
import type { Denied } from '../../src/match/refusals'
import type { PublicSeat } from '../../src/match/table'
import type { View } from '../../src/match/views'
import type { Run } from '../../src/rules/run'

export const aGuest = (name: string): Credentials => ({
  version: ONLINE_VERSION,
  secret: randomBytes(16).toString('hex'),
  name,
})

export const postJson = (url: string, body: unknown): Promise<Response> =>
  fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) })

export async function createMatch(origin: string, creation: Creation): Promise<string> {
  const response = await postJson(`${origin}/${ROUTES.matches}`, creation)
  if (!response.ok) throw new Error(await response.text())
  return ((await response.json()) as Created).code
}

/** A player made of code, who reaches a match over the network as a browser does, and notes all that it hears. */
export class BotClient {
  readonly heard: ServerMessage[] = []
  /** The same as it came, with whatever else Colyseus sent. */
  readonly frames: Buffer[] = []
  /** Requests that the server has acknowledged. */
  readonly acknowledged: Request[] = []
  closeCode?: number
  /** By the latest pulse. */
  paused = false
  private latest?: View
  private lastId = 0
  private drifted = false
  private readonly changes = new EventEmitter().setMaxListeners(0)

  private constructor(
    readonly room: Room,
    readonly guest: Credentials,
  ) {
    const { ws } = room.connection.transport as unknown as { ws: WebSocket }
    ws.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => this.frames.push(Buffer.from(data)))
    room.onMessage(CHANNEL, (message: ServerMessage) => this.hear(message))
    room.onLeave((code) => {
      this.closeCode = code
      this.changes.emit('change')
    })
  }

  static async join(origin: string, code: string, guest: Credentials): Promise<BotClient> {
    await (await fetch(`${origin}/${ROUTES.matches}/${code}`)).text()
    const client = new BotClient(await new Client(origin).joinById(code, guest), guest)
    await client.until(() => client.latest)
    return client
  }

  get view(): View {
    if (this.drifted) throw new Error("The field has drifted from the server's")
    return required(this.latest, 'view')
  }

  get run(): Run {
    return runOf(required(this.view.field, 'field'), this.view.seat)
  }

  get status(): PublicSeat['status'] {
    return required(this.view.table.seats.find(({ id }) => id === this.view.seat)).status
  }

  /** Waits for something to be so, and throws if the connection closes first. */
  async until<T>(find: () => T | undefined | false): Promise<T> {
    for (;;) {
      const found = find()
      if (found) return found
      if (this.closeCode !== undefined) throw new Error(`The connection closed with ${this.closeCode}`)
      await once(this.changes, 'change')
    }
  }

  /** The first message from now on that is of this type. */
  next<Type extends ServerMessage['type']>(type: Type): Promise<Extract<ServerMessage, { type: Type }>> {
    const from = this.heard.length
    const isWanted = (message: ServerMessage): message is Extract<ServerMessage, { type: Type }> =>
      message.type === type
    return this.until(() => this.heard.slice(from).find(isWanted))
  }

  send(message: ClientMessage): void {
    this.room.send(CHANNEL, message)
  }

  /** Gives the refusal, or nothing once the request is acknowledged. It slows down when told to. */
  async ask(action: Action, turn = this.view.table.wave): Promise<Denied['refusal'] | undefined> {
    const request = { id: (this.lastId = Math.max(this.lastId, this.view.acked) + 1), turn, action }
    const from = this.heard.length
    const refused = (): Denied | undefined =>
      this.heard.slice(from).flatMap((each) => (each.type === 'refused' && each.id === request.id ? each : []))[0]
    this.send({ type: 'request', ...request })
    await this.until(() => refused() ?? this.view.acked >= request.id)

    const refusal = refused()?.refusal
    if (!refusal) this.acknowledged.push(request)
    if (refusal?.code !== 'tooFast') return refusal
    await sleep(1000 / ONLINE_LIMITS.messagesPerSecond)
    return this.ask(action, turn)
  }

  async must(action: Action): Promise<void> {
    const refusal = await this.ask(action)
    if (refusal) throw new Error(`${action.type} was refused: ${refusal.code}`)
  }

  move(): Promise<void> {
    return this.must({ type: 'play', command: seatCommand(this.run) })
  }

  async playTurn(): Promise<void> {
    while (this.status === 'choosing') {
      const { field } = this.view
      await this.move().catch((error: unknown) => {
        // Otherwise a teammate moved first, and the move is thought over again.
        if (this.view.field === field) throw error
      })
    }
  }

  /** As a lost network would, without a goodbye. */
  async drop(): Promise<void> {
    if (this.closeCode === undefined) await this.room.leave(false)
  }

  private hear(message: ServerMessage): void {
    this.heard.push(message)
    if (message.type === 'pulse') this.paused = message.paused ?? false
    if (message.type === 'view') this.latest = message.view
    else if (message.type === 'pulse' && this.latest) this.latest = { ...this.latest, pulse: message.pulse }
    else if (message.type === 'update') {
      const followed = follow(required(this.latest, 'view'), message.update)
      if (followed === 'drifted') this.drifted = true
      else this.latest = followed.view
    }
    this.changes.emit('change')
  }
}
