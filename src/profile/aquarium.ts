import type { Fish } from '../content/fish'
import { TANK } from '../content/pond'
import { coinsFor } from '../rules/fishing/fish'

export interface Aquarium {
  fish: Fish[]
  slots: number
}

export const newAquarium = (): Aquarium => ({ fish: [], slots: TANK.firstSlots })

export const hasRoom = ({ fish, slots }: Aquarium): boolean => fish.length < slots

/** Nothing, once the tank has all its slots. */
export const nextSlotPrice = ({ slots }: Aquarium): number | undefined => TANK.prices[slots - TANK.firstSlots]

const describe = ({ id, v, w }: Fish): string => `${id} ${v} ${w}`

/** A name for each fish that tells twins apart, and stays the same when other fish come or go. */
export const keysOf = (fish: readonly Fish[]): string[] =>
  fish
    .map(describe)
    .map((text, index, all) => `${text} ${all.slice(0, index).filter((other) => other === text).length}`)

/** The fish of another tank that are not in this one. */
export function missingFrom(tank: Aquarium, other: Aquarium): Fish[] {
  const known = new Set<string | undefined>(keysOf(tank.fish))
  const keys = keysOf(other.fish)
  return other.fish.filter((_, index) => !known.has(keys[index]))
}

/** The first tank's fish, and then those of the second, the dearest first, while there is room. */
export function mergedAquariums(a: Aquarium, b: Aquarium): Aquarium {
  const slots = Math.max(a.slots, b.slots)
  const newcomers = missingFrom(a, b).sort((one, other) => coinsFor(other) - coinsFor(one))
  return { fish: [...a.fish, ...newcomers].slice(0, slots), slots }
}
