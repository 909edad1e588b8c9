import { useEffect, useState } from 'react'

/** The second half of a double tap lands within this time. */
const DOUBLE_TAP_MS = 500

export interface Once {
  /** Something has just been done. */
  waiting: boolean
  run: (action: () => void) => void
}

/** Makes a double tap do one thing, whichever control has come under the finger meanwhile. */
export function useOnce(): Once {
  const [waiting, setWaiting] = useState(false)
  useEffect(() => {
    if (!waiting) return
    const timer = setTimeout(() => setWaiting(false), DOUBLE_TAP_MS)
    return () => clearTimeout(timer)
  }, [waiting])

  function run(action: () => void): void {
    if (waiting) return
    setWaiting(true)
    action()
  }
  return { waiting, run }
}
