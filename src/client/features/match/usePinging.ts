import { useEffect, useState } from 'react'
import type { Hex } from '../../../lib/hex'
import type { MatchLink } from '../online/link'
import { screening } from '../sound/screening'

const SHOWN_FOR_MS = 5000

export interface Ping {
  seat: number
  at: Hex
}

export interface Pinging {
  /** The latest of each seat, for a few seconds. */
  pings: readonly Ping[]
  /** The next pick on the board is a ping. */
  armed: boolean
  arm: (armed: boolean) => void
  send: (at: Hex) => void
}

export function usePinging(link: MatchLink): Pinging {
  const [pings, setPings] = useState<readonly Ping[]>([])
  const [armed, arm] = useState(false)

  useEffect(
    () =>
      link.onEvent((event) => {
        if (event.type !== 'pinged') return
        const ping = { seat: event.seat, at: event.at }
        setPings((shown) => [...shown.filter(({ seat }) => seat !== ping.seat), ping])
        screening.cues.emit(['ping', ping.seat])
        setTimeout(() => setPings((shown) => shown.filter((other) => other !== ping)), SHOWN_FOR_MS)
      }),
    [link],
  )

  function send(at: Hex): void {
    arm(false)
    link.ping(at)
  }
  return { pings, armed, arm, send }
}
