import { ONLINE_LIMITS } from '../../../../match/limits'
import type { ClientMessage } from '../../../../match/protocol'

const SECOND_MS = 1000

/** Half of the limit, since a network that stalls delivers two seconds' messages together. */
const MOST_IN_A_SECOND = ONLINE_LIMITS.messagesPerSecond / 2

/** Sends one connection's messages in order, and holds back those that would be too many for the server. */
export class Outbox {
  private readonly waiting: ClientMessage[] = []
  private inLastSecond = 0

  constructor(private readonly send: (message: ClientMessage) => void) {}

  get isBusy(): boolean {
    return this.inLastSecond >= MOST_IN_A_SECOND
  }

  post(message: ClientMessage): void {
    this.waiting.push(message)
    this.sendNext()
  }

  discard(): void {
    this.waiting.length = 0
  }

  private sendNext(): void {
    const message = this.isBusy ? undefined : this.waiting.shift()
    if (!message) return
    this.inLastSecond++
    setTimeout(() => {
      this.inLastSecond--
      this.sendNext()
    }, SECOND_MS)
    this.send(message)
  }
}
