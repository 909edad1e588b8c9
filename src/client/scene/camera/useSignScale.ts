import { clamp } from '../../../lib/maths'
import { useRig } from './rigContext'

const COMFORTABLE_SCALE = 32

/** Gives what to multiply a sign's size by, so that it neither vanishes from afar nor fills a close view. */
export function useSignScale(): () => number {
  const rig = useRig()
  return () => clamp((COMFORTABLE_SCALE / rig.view.scale) ** 0.6, 0.6, 2.6)
}
