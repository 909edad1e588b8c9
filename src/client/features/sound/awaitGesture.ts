import type { AppStore } from '../../app/store'

/** Safari lets a context start only inside the gesture itself, so this cannot wait for the download. */
function openContext(): AudioContext | undefined {
  try {
    return new AudioContext()
  } catch {
    return undefined
  }
}

/** Loads the sound on the first gesture that lets a page play, and hands it that gesture and every later one. */
export function awaitGesture(store: AppStore): void {
  let joined: ((gesture: Event) => void) | undefined
  let loading = false

  function onGesture(gesture: Event): void {
    joined?.(gesture)
    // Escape, and a touch that scrolls, do not count.
    if (loading || ('userActivation' in navigator && !navigator.userActivation.hasBeenActive)) return
    loading = true
    const context = openContext()
    import('./joinSound').then(
      ({ joinSound }) => (joined = joinSound(store, context))(gesture),
      () => context?.close(),
    )
  }
  for (const type of ['click', 'touchend', 'keydown']) addEventListener(type, onGesture, true)
}
