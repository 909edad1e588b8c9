import { useEffect, useSyncExternalStore } from 'react'
import { everyFrame } from '../../platform/everyFrame'
import type { Shoal } from './swim/Shoal'

function watchPage(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange)
  return () => document.removeEventListener('visibilitychange', onChange)
}

export const usePageHidden = (): boolean => useSyncExternalStore(watchPage, () => document.hidden)

/** Runs the shoal's frames. With no fish, or while they are `still`, none is asked for. */
export function useSwimming(shoal: Shoal, keys: readonly string[], still: boolean, halted?: string): void {
  useEffect(() => {
    if (still || keys.length === 0) return
    shoal.findTails()
    return everyFrame((seconds) => shoal.step(seconds, halted))
  }, [shoal, keys, still, halted])
}

/** Keeps the shoal told of the water's size. Gives a function that stops. */
export function measureFor(shoal: Shoal, water: HTMLElement): () => void {
  const measure = (): void => shoal.resize({ width: water.clientWidth, height: water.clientHeight })
  measure()
  const observer = 'ResizeObserver' in window ? new ResizeObserver(measure) : undefined
  observer?.observe(water)
  return () => observer?.disconnect()
}
