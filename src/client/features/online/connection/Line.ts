import type { ClientMessage } from '../../../../match/protocol'
import { isSound } from './isSound'
import { Outbox } from './Outbox'
import type { Connect, Connection, Listener } from './transport'

const PULSE_MS = 1000

/** In pulses. A server that has just started may take ten seconds over its first answer. */
const PATIENCE = { joining: 15, joined: 4 }

const RETRY_MS = { first: 250, longest: 5000 }

/** Keeps a connection up: it notices silence, and tries again ever less often until it is hung up. */
export class Line {
  private call?: { connection: Connection; outbox: Outbox; heardAt?: number }
  private failures = 0
  private watchdog?: ReturnType<typeof setInterval>
  private retry?: ReturnType<typeof setTimeout>

  constructor(
    private readonly connect: Connect,
    private readonly listener: Listener,
  ) {}

  get isBusy(): boolean {
    return this.call?.outbox.isBusy ?? true
  }

  dial(): void {
    this.hangUp()
    // Counted, not timed: a page that was busy for a while has messages waiting, and has missed nothing.
    let missed = 0
    const connection = this.connect({
      onMessage: (message) => {
        // A new connection brings the whole view.
        if (!isSound(message)) return this.drop()
        missed = 0
        call.heardAt = Date.now()
        if (message.type === 'pulse') this.failures = 0
        this.listener.onMessage(message)
      },
      onClose: () => this.drop(),
    })
    const call: Line['call'] & object = { connection, outbox: new Outbox(connection.send) }
    this.call = call
    this.watchdog = setInterval(() => {
      if (++missed >= PATIENCE[call.heardAt === undefined ? 'joining' : 'joined']) this.drop()
    }, PULSE_MS)
  }

  post(message: ClientMessage): void {
    this.call?.outbox.post(message)
  }

  /** The device has woken or found its network, so there is no reason to wait any longer. */
  wake(): void {
    const heardAt = this.call?.heardAt
    if (heardAt !== undefined && Date.now() - heardAt > PATIENCE.joined * PULSE_MS) this.drop()
    if (this.retry !== undefined) this.dial()
  }

  drop(): void {
    this.hangUp()
    this.retry = setTimeout(() => this.dial(), Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest))
    this.listener.onClose()
  }

  hangUp(): void {
    clearInterval(this.watchdog)
    clearTimeout(this.retry)
    this.call?.outbox.discard()
    this.call?.connection.close()
    this.call = this.retry = undefined
  }
}
