import { TICKS_PER_SECOND } from '../../../../rules/battle/time'
import type { LinkState } from '../../online/link'
import { viewIn } from './showing'

/** Pulses come once a second. After a longer silence there is no knowing that the server goes on. */
const TRUSTED_MS = 2500

const sincePulse = ({ pulseAt, paused }: LinkState): number =>
  paused ? 0 : Math.min(performance.now() - pulseAt, TRUSTED_MS)

/** The tick that the server's wave has reached, as far as can be told here. */
export function serverTick(state: LinkState): number {
  const { pulse, table } = viewIn(state)
  return pulse.tick + (sincePulse(state) * table.setup.speed * TICKS_PER_SECOND) / 1000
}

/** Until the wave starts. */
export const secondsLeft = (state: LinkState): number =>
  Math.max(Math.ceil((viewIn(state).pulse.left - sincePulse(state)) / 1000), 0)
