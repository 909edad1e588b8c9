import type { ReactNode } from 'react'
import { DISCOVERIES } from '../../../../content/reactions'
import { useJournal } from './useJournal'

export function JournalCount(): ReactNode {
  return `${useJournal().length}/${DISCOVERIES.length}`
}
