import { createContext, use, useSyncExternalStore, type RefObject } from 'react'
import { required } from '../../../lib/required'
import type { Table } from '../../../match/table'
import type { CameraHandle } from '../../scene/contract'
import type { MatchLink } from '../online/link'
import { useLink } from '../online/useLink'
import type { Follower, Shown } from './follow/Follower'
import { viewIn } from './follow/showing'
import type { Pinging } from './usePinging'
import type { Watching } from './useWatching'

/** What the match's own panels need, wherever on the game screen they stand. */
export interface MatchTools {
  link: MatchLink
  follower: Follower
  /** The player's own. */
  seat: number
  coop: boolean
  camera: RefObject<CameraHandle | null>
  pinging: Pinging
  watching: Watching
}

export const MatchContext = createContext<MatchTools | undefined>(undefined)

export const useMatch = (): MatchTools => required(use(MatchContext), 'match')

export const useTable = (): Table => useLink(useMatch().link, (state) => viewIn(state).table)

export const useShown = (follower: Follower): Shown => useSyncExternalStore(follower.subscribe, follower.getShown)
