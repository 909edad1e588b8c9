import { setImmediate as breathe } from 'node:timers/promises'
import { passTime } from '../../match/passTime'
import { isBot } from '../../match/seats'
import { told } from '../../match/step'
import { every } from '../every'
import type { Services } from '../settings'
import { Bots } from './Bots'
import type { LiveMatch } from './LiveMatch'

/** In milliseconds. The rest of a longer stall, such as the host's sleep, is not caught up. */
const LONGEST_BEAT = 1000

/** Runs a match's clock, pulse and bots. The returned function stops them and stores the clock. */
export function keepTime(live: LiveMatch, { settings, metrics }: Services): () => Promise<void> {
  const bots = new Bots()
  let last = settings.now()
  let stopped = false

  const advance: LiveMatch['advance'] = async (stepOf) => {
    if (!stopped) await live.advance(stepOf)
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

  const pulse = setInterval(() => live.pulse(), settings.pulse)
  const stops = [every(settings.beat, beat), every(settings.botPause, moveBots)]
  return () => {
    stopped = true
    clearInterval(pulse)
    for (const stop of stops) void stop()
    return live.storeClock()
  }
}
