import { useSyncExternalStore } from 'react'
import { useAppSelector } from '../../app/hooks'
import type { SceneProps } from '../../scene/contract'

const lessMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)')

function watchMotion(onChange: () => void): () => void {
  const query = lessMotion()
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

/** Whether the player wants less motion, by the game's setting or else by the device's. */
export function useCalm(): boolean {
  const motion = useAppSelector((state) => state.settings.motion)
  const asked = useSyncExternalStore(watchMotion, () => lessMotion().matches)
  return motion === 'auto' ? asked : motion === 'reduced'
}

export function useSceneSettings(): Pick<SceneProps, 'graphics' | 'projection' | 'calm'> {
  const graphics = useAppSelector((state) => state.settings.graphics)
  const projection = useAppSelector((state) => state.settings.projection)
  return { graphics: graphics === 'auto' ? 'high' : graphics, projection, calm: useCalm() }
}
