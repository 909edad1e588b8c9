import { ONLINE_LIMITS } from '../../match/limits'
import type { MatchRefusal } from '../../match/refusals'

const { messageBytes, messagesPerSecond } = ONLINE_LIMITS

/** A connection that sends this many messages over its allowance, without a pause, is closed. */
export const FLOOD = 10 * messagesPerSecond

/** Holds one connection to the limits. It may send a second's worth at once, and the allowance refills evenly. */
export class Gate {
  private allowance = messagesPerSecond
  private excess = 0
  private last = 0

  get flooded(): boolean {
    return this.excess >= FLOOD
  }

  /** Counts a message that came at `now` milliseconds, and says what is wrong with it. */
  pass(bytes: number, now: number): MatchRefusal | undefined {
    this.allowance = Math.min(this.allowance + ((now - this.last) * messagesPerSecond) / 1000, messagesPerSecond)
    this.last = now
    if (this.allowance === messagesPerSecond) this.excess = 0
    if (this.allowance < 1) {
      this.excess++
      return { code: 'tooFast', most: messagesPerSecond }
    }
    this.allowance--
    return bytes > messageBytes ? { code: 'messageTooLarge', most: messageBytes } : undefined
  }
}
