import { useSyncExternalStore } from 'react'
import { hourAt } from '../../../rules/fishing/daylight'

const EVERY_MS = 2000

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(() => document.hidden || onTick(), EVERY_MS)
  return () => clearInterval(timer)
}

const hourNow = (): number => hourAt(Math.floor(Date.now() / EVERY_MS) * EVERY_MS)

/** The hour of the day that the pond and the aquarium share. It moves on every two seconds. */
export const useHour = (): number => useSyncExternalStore(subscribe, hourNow)
