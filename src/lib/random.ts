import { hashText, scramble } from './hash'
import { sum } from './maths'
import { required } from './required'

/** A stream of draws, each in [0, 1). */
export type Random = () => number

/**
 * Where all chance comes from. Each purpose, such as `('stone', wave, slot)`, names a stream of its own that
 * always starts afresh, so no draw shifts another and there is no generator state to save.
 */
export type DrawSource = (...purpose: readonly (string | number)[]) => Random

export function seededDraws(seed: string): DrawSource {
  return (...purpose) => {
    const name = JSON.stringify([seed, ...purpose])
    const key = hashText(name, 0)
    let counter = hashText(name, 1)
    return () => {
      counter = (counter + 0x9e3779b9) >>> 0
      return scramble(scramble(counter) ^ key) / 0x1_0000_0000
    }
  }
}

export const between = (random: Random, min: number, max: number): number => min + random() * (max - min)

export const pick = <T>(random: Random, items: readonly T[]): T =>
  required(items[Math.floor(random() * items.length)], 'item to pick')

export function pickWeighted<T extends { readonly weight: number }>(random: Random, items: readonly T[]): T {
  let left = random() * sum(items.map((item) => item.weight))
  return required(items.find((item) => (left -= item.weight) < 0) ?? items.at(-1), 'item to pick')
}

export const shuffled = <T>(random: Random, items: readonly T[]): T[] =>
  items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
