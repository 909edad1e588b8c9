import { useEffect, useState } from 'react'

const QUIET_MS = 800
/** Whoever still presses by then means it. */
const LONGEST_MS = 2500

/** False until the thumb or the key that was working the reel has come to rest. */
export function useHandsOff(): boolean {
  const [rested, setRested] = useState(false)
  useEffect(() => {
    if (rested) return
    const rest = (): void => setRested(true)
    const latest = setTimeout(rest, LONGEST_MS)
    let quiet = setTimeout(rest, QUIET_MS)
    function stir(): void {
      clearTimeout(quiet)
      quiet = setTimeout(rest, QUIET_MS)
    }

    const listening = new AbortController()
    for (const type of ['pointerdown', 'pointerup', 'keydown', 'keyup'])
      addEventListener(type, stir, { capture: true, signal: listening.signal })
    return () => {
      listening.abort()
      clearTimeout(quiet)
      clearTimeout(latest)
    }
  }, [rested])
  return rested
}
