import type { TFunction } from 'i18next'
import type { Denied } from '../../../../match/refusals'
import type { Table } from '../../../../match/table'
import type { LinkEvent } from '../../online/link'
import { refusalText } from '../../online/wording'
import { nameAt } from '../standing'

/** A match's notice, kept as data so that it follows the language. */
export type Item =
  | { type: 'refused'; refusal: Denied['refusal'] }
  | { type: 'hexTaken' | 'goldSpent' | 'finishedForYou' }
  | { type: 'out' | 'surrendered' | 'left' | 'back'; seat: number }

export const isBad = ({ type }: Item): boolean => ['refused', 'hexTaken', 'goldSpent'].includes(type)

/** A command is sent only if it is legal here. So if the rules refuse it, a teammate's came first. */
const RACES: Partial<Record<Denied['refusal']['code'], 'hexTaken' | 'goldSpent'>> = {
  occupied: 'hexTaken',
  notYours: 'hexTaken',
  poured: 'hexTaken',
  cannotAfford: 'goldSpent',
}

export function itemsOfEvent(event: LinkEvent, { setup }: Table, seat: number): Item[] {
  if (event.type === 'refused') {
    const race = setup.mode === 'coop' && RACES[event.refusal.code]
    return [race ? { type: race } : { type: 'refused', refusal: event.refusal }]
  }
  const finished =
    event.type === 'followed' &&
    event.happenings.some(({ news }) => news.type === 'moved' && news.seat === seat && news.id === undefined)
  return finished ? [{ type: 'finishedForYou' }] : []
}

/** What has become of the other players. */
export const itemsOfChange = (before: Table, after: Table, own: number): Item[] =>
  after.seats.flatMap(({ id: seat, connected, verdict }, index): Item[] => {
    const was = before.seats[index]
    if (seat === own || !was || was.status === 'out') return []
    if (verdict) return verdict.cause ? [{ type: verdict.cause === 'surrendered' ? 'surrendered' : 'out', seat }] : []
    return connected === was.connected ? [] : [{ type: connected ? 'back' : 'left', seat }]
  })

export function itemText(t: TFunction, item: Item, table: Table): string {
  if (item.type === 'refused') return refusalText(t, item.refusal)
  return t(`news.${item.type}`, { ns: 'match', replace: 'seat' in item ? { name: nameAt(t, table, item.seat) } : {} })
}
