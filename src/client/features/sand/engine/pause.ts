import { watched, type Watched } from '../watched'

const KEY = 'tanabata.sandPaused'

/** Whether the world is paused. It outlasts a visit, or a scene left half built would run on the player's return. */
export function rememberedPause(): Watched<boolean> {
  const paused = watched(false)
  try {
    paused.set(localStorage.getItem(KEY) === 'true')
  } catch {
    // Without storage every visit starts running.
  }
  paused.subscribe(() => {
    try {
      localStorage.setItem(KEY, String(paused.get()))
    } catch {
      // It still serves for this visit.
    }
  })
  return paused
}
