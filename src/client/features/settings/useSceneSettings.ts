import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { useMediaQuery } from '../../platform/useMediaQuery'
import type { SceneProps } from '../../scene/contract'
import { framesTooSlow } from './graphicsSlice'

/** Whether the player wants less motion, by the game's setting or else by the device's. */
export function useCalm(): boolean {
  const motion = useAppSelector((state) => state.settings.motion)
  const asked = useMediaQuery('(prefers-reduced-motion: reduce)')
  return motion === 'auto' ? asked : motion === 'reduced'
}

export type SceneSettings = Pick<SceneProps, 'graphics' | 'projection' | 'calm' | 'onTooSlow'>

export function useSceneSettings(): SceneSettings {
  const dispatch = useAppDispatch()
  const choice = useAppSelector((state) => state.settings.graphics)
  const level = useAppSelector((state) => state.graphics)
  const projection = useAppSelector((state) => state.settings.projection)
  const calm = useCalm()
  if (choice !== 'auto') return { graphics: choice, projection, calm }
  return { graphics: level, projection, calm, onTooSlow: () => dispatch(framesTooSlow()) }
}
