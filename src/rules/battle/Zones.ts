import { hex, hexDistance, hexKey, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'

interface Resident {
  readonly id: number
  readonly at: Hex
}

interface Zone<T> {
  centre: Hex
  radius: number
  residents: T[]
}

/** Hexes share a zone of their surroundings in patches this many a side, so that there are few to keep up. */
const PATCH = 8

const covers = ({ centre, radius }: Zone<unknown>, at: Hex): boolean => hexDistance(centre, at) <= radius

/**
 * Who is where, as seen from above. A zone that has once been asked for is kept up to date as they cross from hex to hex,
 * so that no search has to go through everyone. Its list is live, and in the order of the ids.
 */
export class Zones<T extends Resident> {
  private readonly everyone = new Set<T>()
  private readonly zones = new Map<number, Zone<T>>()
  private readonly overHex = new Map<number, Zone<T>[]>()

  within(centre: Hex, radius: number): readonly T[] {
    const key = hexKey(hex(centre.q, centre.r, radius))
    let zone = this.zones.get(key)
    if (!zone) {
      zone = { centre, radius, residents: [] }
      for (const one of this.everyone) if (covers(zone, one.at)) admit(zone, one)
      this.zones.set(key, zone)
      this.overHex.clear()
    }
    return zone.residents
  }

  /** All those within the radius, and some beyond it. For a centre that moves. */
  around({ q, r }: Hex, radius: number): readonly T[] {
    return this.within(hex(PATCH * Math.round(q / PATCH), PATCH * Math.round(r / PATCH)), radius + PATCH)
  }

  add(one: T): void {
    this.everyone.add(one)
    for (const zone of this.over(one.at)) admit(zone, one)
  }

  /** Due after every change of `at`. */
  moved(one: T, from: Hex): void {
    for (const zone of this.over(from)) if (!covers(zone, one.at)) dismiss(zone, one)
    for (const zone of this.over(one.at)) if (!covers(zone, from)) admit(zone, one)
  }

  remove(one: T): void {
    this.everyone.delete(one)
    for (const zone of this.over(one.at)) dismiss(zone, one)
  }

  private over(at: Hex): Zone<T>[] {
    let zones = this.overHex.get(hexKey(at))
    if (!zones) this.overHex.set(hexKey(at), (zones = [...this.zones.values()].filter((zone) => covers(zone, at))))
    return zones
  }
}

// These two shift by hand, as `splice` makes an array each time.
function admit<T extends Resident>({ residents }: Zone<T>, one: T): void {
  let place = residents.length
  for (; place > 0; place--) {
    const before = required(residents[place - 1])
    if (before.id < one.id) break
    residents[place] = before
  }
  residents[place] = one
}

function dismiss<T>({ residents }: Zone<T>, one: T): void {
  for (let place = residents.indexOf(one) + 1; place < residents.length; place++)
    residents[place - 1] = required(residents[place])
  residents.pop()
}
