import { setImmediate as breathe } from 'node:timers/promises'
import { passTime } from '../../match/passTime'
import { isBot } from '../../match/seats'
import { told } from '../../match/step'
import type { Services } from '../settings'
import { Bots } from './Bots'
import type { LiveMatch } from './LiveMatch'

/** In milliseconds. The rest of a longer stall, such as the host's sleep, is not caught up. */
const LONGEST_BEAT = 1000

/** Calls a job again and again, never two at once, until the returned function is called. */
function every(milliseconds: number, job: () => Promise<void>): () => void {
  let busy = false
  const timer = setInterval(() => {
    if (busy) return
    busy = true
    void job().finally(() => (busy = false))
  }, milliseconds)
  return () => clearInterval(timer)
}

/** Runs a match's clock, pulse and bots. The returned function stops them and stores the clock. */
export function keepTime(live: LiveMatch, { settings, metrics }: Services): () => Promise<void> {
  const bots = new Bots()
  let last = settings.now()
  let stopped = false
  /** After a failed write the match stands still for a moment, and then the same step is tried again. */
  let retryAt = 0

  const advance: LiveMatch['advance'] = async (stepOf) => {
    if (stopped || performance.now() < retryAt) return undefined
    const denial = await live.advance(stepOf)
    if (denial) retryAt = performance.now() + settings.pulse
    return denial
  }

  async function beat(): Promise<void> {
    const now = settings.now()
    const elapsed = now - last
    last = now
    metrics.lateSeconds.observe(Math.max(elapsed - settings.beat, 0) / 1000)
    await advance((match, context) => passTime(match, Math.min(elapsed, LONGEST_BEAT), context))
  }

  async function moveBots(): Promise<void> {
    for (const { id } of live.match.seats.filter(isBot)) {
      await advance((match, context) => {
        const seat = bots.waiting(match, context).find((waiting) => waiting.id === id)
        return seat ? bots.move(match, seat, context) : told(match)
      })
      await breathe()
    }
  }

  // It waits for no write, since a client takes silence for a lost connection.
  const pulse = setInterval(() => {
    try {
      live.audience.pulse(live.match)
    } catch (error) {
      live.fault(error)
    }
  }, settings.pulse)

  const stops = [
    every(settings.beat, beat),
    every(settings.botPause, moveBots),
    every(settings.pulse, () => live.storeClock()),
  ]
  return () => {
    stopped = true
    clearInterval(pulse)
    for (const stop of stops) stop()
    return live.storeClock()
  }
}
