import { useRef } from 'react'
import { hexKey } from '../../../lib/hex'
import type { RunEvent } from '../../../rules/commands'
import type { Tower } from '../../../rules/run'
import type { Subscribe } from '../contract'
import { rgb } from '../draw/rgb'
import { useStage } from '../draw/stageContext'
import { placeOf } from '../space'
import { useSubscription } from '../useSubscription'
import type { Stance } from './drawTower'
import { sizeOf } from './towerLooks'

/** Dark, but with enough of its colour left to be known by. */
const UNPOWERED = rgb('#85859f')
/** A stone still to be judged must show its kind, even when it is both dark and see-through. */
const UNDECIDED = { opacity: 0.6, leastBrightness: 0.95 }
const LANDING = { seconds: 0.35, height: 1.2 }
const LANDS: readonly RunEvent['type'][] = ['placed', 'crafted', 'merged', 'downgraded', 'walled']

/** Gives how each tower stands just now: dark or lit, see-through or solid, landing or landed. */
export function useStances(
  isDark: (tower: Tower) => boolean,
  kept: readonly number[],
  onRunEvent: Subscribe<RunEvent>,
): (tower: Tower) => Stance {
  const { clock, paused, calm } = useStage()
  const landings = useRef(new Map<number, number>())

  useSubscription(onRunEvent, (event) => {
    if (paused || calm || !('at' in event) || !LANDS.includes(event.type)) return
    landings.current.set(hexKey(event.at), clock.now)
    clock.keepBusy(LANDING.seconds)
  })

  return (tower) => {
    const landedAt = landings.current.get(hexKey(tower.at)) ?? -Infinity
    const toGo = Math.max(1 - (clock.now - landedAt) / LANDING.seconds, 0)
    const undecided = tower.fresh ? !kept.includes(tower.id) : tower.foreign === 'stone'
    const dimmed = undecided ? UNDECIDED.leastBrightness : UNPOWERED
    return {
      at: placeOf(tower.at, toGo ** 3 * LANDING.height),
      size: sizeOf(tower),
      flash: toGo * 0.8,
      tint: isDark(tower) ? dimmed : 1,
      opacity: undecided ? UNDECIDED.opacity : 1,
    }
  }
}
