import { useEffect, useState } from 'react'
import type { PublicSeat } from '../../../match/table'
import type { MatchLink } from '../online/link'
import { useLink } from '../online/useLink'
import { viewIn } from './follow/showing'

export interface Watching {
  /** Those who may be watched: none, until the player is out of a last survivor that goes on. */
  rivals: readonly PublicSeat[]
  /** The one whose boards have been asked for. */
  rival: PublicSeat | undefined
  choose: (seat: number) => void
}

/** When the chosen rival is out too, the next one takes their place. */
export function useWatching(link: MatchLink): Watching {
  const { seats, setup, stage } = useLink(link, (state) => viewIn(state).table)
  const out = useLink(link, (state) => viewIn(state).report !== undefined)
  const [chosen, choose] = useState<number>()
  const allowed = out && setup.mode === 'survivor' && stage !== 'over'
  const rivals = allowed ? seats.filter(({ status }) => status !== 'out') : []
  const rival = chosen === undefined ? undefined : (rivals.find(({ id }) => id === chosen) ?? rivals[0])

  const seat = rival?.id
  useEffect(() => {
    if (seat !== undefined) link.watch(seat)
  }, [link, seat])

  return { rivals, rival, choose }
}
