import { useSyncExternalStore, type ReactNode } from 'react'
import type { MatchLink } from '../online/link'

interface Props {
  link: MatchLink
  results: ReactNode
}

export default function MatchBoard({ link, results }: Props) {
  const { view } = useSyncExternalStore(link.subscribe, link.getState)
  return view?.table.stage === 'over' && results
}
