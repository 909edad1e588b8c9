import { useEffect, useState, useSyncExternalStore } from 'react'
import { useAppDispatch } from '../../../app/hooks'
import { everyFrame } from '../../../platform/everyFrame'
import { noticed } from '../../notices/noticesSlice'
import { visitPond } from '../pondThunks'
import { Angler, type AnglerView } from './Angler'
import { hearAngler } from './hearAngler'
import { throwLine } from './throwLine'

/** The angler of this visit to the pond. Its time stands still while it is `paused`, or the page is hidden. */
export function useAngler(paused: boolean): Angler {
  const dispatch = useAppDispatch()
  const [angler] = useState(() => new Angler((wantsLure, attempt) => dispatch(throwLine(wantsLure, attempt))))

  useEffect(() => void dispatch(visitPond()), [dispatch])
  useEffect(() => hearAngler(angler), [angler])
  useEffect(
    () => () => {
      if (angler.cast?.phase === 'fighting') dispatch(noticed({ type: 'fightLeft' }))
    },
    [angler, dispatch],
  )
  useEffect(
    () => (paused ? undefined : everyFrame((seconds) => document.hidden || angler.advance(seconds))),
    [angler, paused],
  )
  return angler
}

export const useAnglerView = (angler: Angler): AnglerView =>
  useSyncExternalStore(angler.changes.subscribe, angler.getView)
