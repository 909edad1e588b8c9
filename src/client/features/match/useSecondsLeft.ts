import { useEffect, useState } from 'react'
import { secondsLeft } from './follow/serverTime'
import { useMatch } from './matchContext'

const LOOK_EVERY_MS = 100

/** The build clock. It stands still without a connection, and a late pulse never takes it a second back. */
export function useSecondsLeft(): number {
  const { link } = useMatch()
  const [seconds, setSeconds] = useState(() => secondsLeft(link.getState()))

  useEffect(() => {
    function look(): void {
      if (link.getState().status !== 'online') return
      const now = secondsLeft(link.getState())
      setSeconds((before) => (now === before + 1 ? before : now))
    }
    const timer = setInterval(look, LOOK_EVERY_MS)
    const stop = link.subscribe(look)
    return () => {
      clearInterval(timer)
      stop()
    }
  }, [link])

  return seconds
}
