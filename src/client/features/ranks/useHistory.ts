import { useState } from 'react'
import type { HistoryEntry, HistoryPage } from '../../../api/ranks'
import type { Failed } from '../online/connection/api'
import { askHistory } from './api'
import { useLatest } from './useLatest'

interface History {
  /** Of all pages so far. */
  entries: HistoryEntry[]
  /** The page asked for last, once it has come or failed. */
  latest?: HistoryPage | Failed
  /** Asks for the next page, or again for one that failed. */
  more: () => void
}

export function useHistory(): History {
  const [pages, setPages] = useState<HistoryPage[]>([])
  const [latest, askAgain] = useLatest(askHistory, pages.at(-1)?.next ?? undefined)
  const all = latest && 'entries' in latest ? [...pages, latest] : pages

  function more(): void {
    setPages(all)
    askAgain()
  }
  return { entries: all.flatMap(({ entries }) => entries), latest, more }
}
