import { useEffect } from 'react'
import { useAppStore } from '../../../app/hooks'
import type { SandLink } from '../engine/link'
import { SceneKeeper } from './SceneKeeper'

export const AUTOSAVE_EVERY_MS = 4000

/** Opens the last scene, and saves it every few seconds, when the page is hidden, and on leaving. */
export function useKeptScene(sand: SandLink | undefined): void {
  const store = useAppStore()
  useEffect(() => {
    if (!sand) return
    const keeper = new SceneKeeper(store, sand)
    const save = (): void => keeper.save()
    const timer = setInterval(save, AUTOSAVE_EVERY_MS)
    document.addEventListener('visibilitychange', save)
    void keeper.restore()
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', save)
      keeper.leave()
    }
  }, [store, sand])
}
