import { useCallback, useState } from 'react'
import { useAppSelector } from '../../app/hooks'
import { selectRecord, selectRun } from '../run/runSelectors'

/** Whether the run was won on this screen, rather than opened as won; and a function that puts that in the past. */
export function useJustWon(): [justWon: boolean, celebrated: () => void] {
  const id = useAppSelector((state) => selectRecord(state).id)
  const phase = useAppSelector((state) => selectRun(state).phase.name)
  const [seen, setSeen] = useState({ id, phase, justWon: false })
  if (id !== seen.id || phase !== seen.phase) {
    setSeen({ id, phase, justWon: id === seen.id && seen.phase === 'wave' && phase === 'won' })
  }
  return [seen.justWon, useCallback(() => setSeen((before) => ({ ...before, justWon: false })), [])]
}
