import { useEffect, useState } from 'react'
import { screening } from '../../sound/screening'
import { viewIn } from '../follow/showing'
import { useMatch } from '../matchContext'
import { isBad, itemsOfChange, itemsOfEvent, type Item } from './items'

const SHOWN_FOR_MS = 4500
const MOST_AT_ONCE = 3

/** Only the latest on each subject is shown: a seat, a refusal, or the player's turn. */
export const subjectOf = (item: Item): string => ('seat' in item ? `${item.seat}` : isBad(item) ? 'refusal' : item.type)

export function useItems(): readonly Item[] {
  const { link, seat } = useMatch()
  const [items, setItems] = useState<readonly Item[]>([])

  useEffect(() => {
    function tell(item: Item): void {
      setItems((shown) => [...shown.filter((other) => subjectOf(other) !== subjectOf(item)), item].slice(-MOST_AT_ONCE))
      if (isBad(item)) screening.cues.emit(['refuse'])
      setTimeout(() => setItems((shown) => shown.filter((other) => other !== item)), SHOWN_FOR_MS)
    }
    let { table } = viewIn(link.getState())
    return link.onEvent((event) => {
      const before = table
      const view = viewIn(link.getState())
      table = view.table
      // The server also moves for one who has left a team, which is no news to them.
      const own = view.report && event.type === 'followed' ? [] : itemsOfEvent(event, table, seat)
      for (const item of [...own, ...itemsOfChange(before, table, seat)]) tell(item)
    })
  }, [link, seat])

  return items
}
