import { localText } from '../../../platform/webStorage'
import { watched, type Watched } from '../watched'

const stored = localText('tanabata.sandPaused')

/** Whether the world is paused. It outlasts a visit, or a scene left half built would run on the player's return. */
export function rememberedPause(): Watched<boolean> {
  const paused = watched(stored.read() === 'true')
  paused.subscribe(() => stored.write(String(paused.get())))
  return paused
}
