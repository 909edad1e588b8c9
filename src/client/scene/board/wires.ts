import { hexesBetween, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { linkKey } from '../../../rules/energy/links'
import type { Supply } from '../../../rules/energy/supply'
import type { Board } from '../../../rules/run'
import { placeOf, type Place } from '../space'

/** A link as it is drawn. */
export interface Wire {
  key: number
  /** The end nearer the source. */
  from: Place
  to: Place
  live: boolean
  /** The hexes that it passes over. */
  over: Hex[]
}

const WIRE_HEIGHT = 0.42

export function wiresOf(
  { towers, links }: Pick<Board, 'towers' | 'links'>,
  supplies?: ReadonlyMap<number, Supply>,
): Wire[] {
  const places = new Map(towers.map((tower) => [tower.id, tower.at]))
  const hops = (id: number): number => supplies?.get(id)?.hops ?? Infinity
  return links.map((link) => {
    const [near, far] = hops(link[1]) < hops(link[0]) ? [link[1], link[0]] : link
    const [from, to] = [required(places.get(near), 'linked tower'), required(places.get(far), 'linked tower')]
    return {
      key: linkKey(link),
      from: placeOf(from, WIRE_HEIGHT),
      to: placeOf(to, WIRE_HEIGHT),
      live: hops(near) < Infinity,
      over: hexesBetween(from, to) ?? [],
    }
  })
}
