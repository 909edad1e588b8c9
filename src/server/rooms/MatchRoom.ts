import { ClientState, Protocol, Room, type Client, type ClientPrivate } from '@colyseus/core'
import * as z from 'zod/mini'
import { required } from '../../lib/required'
import { CHANNEL, type ServerMessage } from '../../match/protocol'
import { denied, type Denied } from '../../match/refusals'
import { clientMessageSchema } from '../../match/schemas'
import type { Connection } from '../play/Audience'
import type { LiveMatch } from '../play/LiveMatch'
import { Refused } from '../Refused'
import type { Services } from '../settings'
import { Gate } from './Gate'

export interface Guest {
  player: string
  name: string
}

export interface RoomOptions {
  live: LiveMatch
  services: Services
}

interface Line {
  connection: Connection
  gate: Gate
  /** What the gate said of the message being read. */
  objection?: Denied['refusal']
}

/** WebSocket's code for "service restart". Colyseus's own would say that the player chose to leave. */
const RESTARTING = 1012

const requestIdSchema = z.object({ type: z.literal('request'), id: z.int() })

/** Joins a match to its players' sockets. Its id is the match's code. */
export class MatchRoom extends Room {
  override autoDispose = false
  /** There is no Colyseus state to patch. */
  override patchRate = 0
  private readonly lines = new WeakMap<Client, Line>()
  private options!: RoomOptions

  override onCreate(options: RoomOptions): void {
    this.options = options
    this.roomId = options.live.match.id
    this.onMessage('*', (client, channel, message: unknown) => this.receive(client, channel, message))
  }

  override async onJoin(client: Client, { player, name }: Guest): Promise<void> {
    const connection: Connection = {
      send: (message: ServerMessage) => client.send(CHANNEL, message),
      close: () => client.leave(Protocol.WS_CLOSE_CONSENTED),
    }
    this.lines.set(client, { connection, gate: new Gate() })
    this.options.services.metrics.connections.inc()
    const denial = await this.options.live.enter(connection, player, name)
    if (denial) throw new Refused(denial.refusal)
  }

  override onLeave(client: Client): void {
    this.options.services.metrics.connections.dec()
    this.options.live.exit(this.lineOf(client).connection)
  }

  /** Sends the players off to look for the match anew. Colyseus would first wait for every reservation to run out. */
  async shut(): Promise<void> {
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout)
    for (const session of Object.keys(this.reservedSeats)) Reflect.deleteProperty(this.reservedSeats, session)
    await this.disconnect(RESTARTING)
  }

  /** Without this, Colyseus lets an error in a handler end the process. */
  override onUncaughtException({ cause }: Error): void {
    if (!(cause instanceof Refused)) this.options.live.fault(cause)
  }

  /** Colyseus limits no rate, and a handler cannot tell a message's size, so both are judged before it is decoded. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const line = this.lineOf(client)
    if (line.gate.flooded) return
    line.objection = line.gate.pass(frame.byteLength, performance.now())
    if (line.objection && line.gate.flooded) {
      line.connection.send({ type: 'dismissed', ...denied(line.objection) })
      return line.connection.close()
    }
    try {
      super._onMessage(client, frame)
    } catch {
      this.refuse(line, denied({ code: 'badMessage' }))
    }
  }

  private lineOf(client: Client): Line {
    return required(this.lines.get(client), 'line')
  }

  private receive(client: Client, channel: string | number, message: unknown): void {
    // Until it has confirmed its joining, answers would only pile up.
    if (client.state === ClientState.JOINING) return
    const line = this.lineOf(client)
    const { data } = clientMessageSchema.safeParse(message)
    if (line.objection || !data || channel !== CHANNEL) {
      return this.refuse(line, denied(line.objection ?? { code: 'badMessage' }), message)
    }
    const answered = this.options.services.metrics.commandSeconds.startTimer()
    void this.options.live.receive(line.connection, data).then((denial) => {
      if (denial) this.refuse(line, denial, message)
      if (data.type === 'request') answered()
    })
  }

  private refuse({ connection }: Line, { refusal }: Denied, message?: unknown): void {
    const id = requestIdSchema.safeParse(message).data?.id
    this.options.services.metrics.refusals.inc({ code: refusal.code })
    connection.send({ type: 'refused', ...(id !== undefined && { id }), refusal })
  }
}
