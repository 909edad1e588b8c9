import { sum } from '../../../lib/maths'
import type { VoiceName } from '../../sound/voices'

/** Milliseconds on, off, on and so forth. */
const PATTERNS: Partial<Record<VoiceName, number[]>> = {
  place: [15],
  placeMiner: [15],
  refuse: [25, 50, 25],
  leak: [60],
  craft: [15, 40, 15, 40, 50],
  bite: [70, 40, 70],
  snap: [200],
  catch: [20, 40, 40],
  rareCatch: [20, 40, 20, 40, 120],
  victory: [40, 60, 40, 60, 40, 60, 160],
  defeat: [200, 100, 320],
}

/** The motor rests for this many times a pattern's length, so a stream of leaks is not one long buzz. */
const REST = 6

/** Gives a function that shakes the device for a voice. Only a longer pattern cuts in on another, or on its rest. */
export function createVibration(): (name: VoiceName) => void {
  let freeAt = 0
  let lastLength = 0
  return (name) => {
    const pattern = PATTERNS[name]
    if (!pattern || !('vibrate' in navigator)) return
    const length = sum(pattern)
    const now = performance.now()
    if (now < freeAt && length <= lastLength) return
    freeAt = now + length * (1 + REST)
    lastLength = length
    navigator.vibrate(pattern)
  }
}
