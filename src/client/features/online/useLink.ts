import { lruMemoize } from '@reduxjs/toolkit'
import { useMemo, useSyncExternalStore } from 'react'
import type { LinkState, MatchLink } from './link'

/** A part of a link's state. The component is drawn again only when that part is another object. */
export function useLink<Part>(link: MatchLink, select: (state: LinkState) => Part): Part {
  // So that a selector may build its answer: React wants the same one for the same state.
  const selectOnce = useMemo(() => lruMemoize(select), [select])
  return useSyncExternalStore(link.subscribe, () => selectOnce(link.getState()))
}
