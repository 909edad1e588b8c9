import { pick, type Random } from '../../src/lib/random'
import { EXTREMES, KINDRED, ODD_TEXTS, ODD_VALUES } from './words'

type Tree = Record<string, unknown>

interface Place {
  parent: Tree
  key: string
}

/** `alike` are all the places that differ from this one only by their indexes in lists. */
type Edit = (place: Place, random: Random, alike: readonly Place[]) => unknown

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null
const below = (random: Random, limit: number): number => Math.floor(random() * limit)
const valueAt = ({ parent, key }: Place): unknown => parent[key]

/** Stands for a piece of JSON that `JSON.stringify` would not write. */
const verbatim = (json: string): string => `<json>${json}</json>`
const VERBATIM = /"<json>(.*?)<\/json>"/g

/** Grouped, or a map's 750 tiles would take nearly every mutation. */
function placesIn(parent: Tree, path = '', groups = new Map<string, Place[]>()): Map<string, Place[]> {
  for (const [key, value] of Object.entries(parent)) {
    const group = `${path}.${Array.isArray(parent) ? '' : key}`
    if (!groups.get(group)?.push({ parent, key })) groups.set(group, [{ parent, key }])
    if (isTree(value)) placesIn(value, group, groups)
  }
  return groups
}

function nudged(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return value + pick(random, [-1, 1, -2, 2, 30])
  if (typeof value !== 'string') return Array.isArray(value) ? value.slice(0, below(random, value.length)) : !value
  const kindred = KINDRED.find((words) => words.includes(value))
  return kindred ? pick(random, kindred) : mutatedText(value, random)
}

function huge(value: unknown, random: Random): unknown {
  const length = pick(random, [20, 300, 1100])
  if (typeof value === 'string') return value.padEnd(length, value || 'x')
  if (Array.isArray(value)) return Array.from({ length }, (_, index): unknown => value[index % value.length])
  return verbatim('['.repeat(length) + ']'.repeat(length))
}

const replacing =
  (make: (value: unknown, random: Random, alike: readonly Place[]) => unknown): Edit =>
  ({ parent, key }, random, alike) =>
    (parent[key] = structuredClone(make(parent[key], random, alike)))

const EDITS = {
  nudge: replacing(nudged),
  extreme: replacing((value, random) =>
    typeof value === 'string' ? pick(random, ODD_TEXTS) : verbatim(pick(random, EXTREMES)),
  ),
  retype: replacing((value, random) => pick(random, [pick(random, ODD_VALUES), [value], JSON.stringify(value)])),
  inflate: replacing(huge),
  borrow: replacing((_, random, alike) => valueAt(pick(random, alike))),
  drop: ({ parent, key }) =>
    Array.isArray(parent) ? parent.splice(Number(key), 1) : Reflect.deleteProperty(parent, key),
  duplicate: ({ parent, key }) =>
    Array.isArray(parent) ? parent.splice(Number(key), 0, parent[key]) : (parent[key.toUpperCase()] = parent[key]),
  swap({ parent, key }, random) {
    const other = pick(random, Object.keys(parent))
    Object.assign(parent, { [key]: parent[other], [other]: parent[key] })
  },
  // Assigning to `__proto__` would make no key of it.
  addStranger: ({ parent, key }, random) =>
    Array.isArray(parent)
      ? parent.push(pick(random, ODD_TEXTS))
      : Object.defineProperty(parent, pick(random, ODD_TEXTS), {
          value: parent[key],
          enumerable: true,
          writable: true,
          configurable: true,
        }),
} satisfies Record<string, Edit>

/** Those that keep a value's type are the likeliest to be accepted, so they are made most. */
const WEIGHTED: Edit[] = [...Object.values(EDITS), EDITS.nudge, EDITS.nudge, EDITS.nudge, EDITS.extreme, EDITS.extreme]

/** A JSON text with one, two or three of its values changed. */
export function mutatedJson(text: string, random: Random): string {
  const root: Tree = { file: JSON.parse(text) }
  const groups = [...placesIn(root).values()]
  for (let left = pick(random, [1, 1, 1, 2, 3]); left > 0; left--) {
    const alike = pick(random, groups)
    const place = pick(random, alike)
    const value = valueAt(place)
    // An earlier edit may have taken it away, or left something that only looks like a string.
    if (value !== undefined && !JSON.stringify(value).includes('<json>')) pick(random, WEIGHTED)(place, random, alike)
  }
  return JSON.stringify(root.file ?? null).replace(VERBATIM, '$1')
}

/** Cut short, with a bit flipped, or with a piece lost, repeated or put in. */
export function mutatedBytes(bytes: Buffer, random: Random): Buffer {
  const at = below(random, bytes.length)
  const from = below(random, bytes.length)
  const length = pick(random, [1, 4, 40])
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)]
  const flipped = Buffer.of((bytes[at] ?? 0) ^ (1 << below(random, 8)))
  return Buffer.concat(
    pick(random, [
      [head],
      [head, flipped, tail.subarray(1)],
      [head, tail.subarray(length)],
      [head, bytes.subarray(from, from + length), tail],
      [head, Buffer.from(pick(random, ODD_TEXTS)), tail],
    ]),
  )
}

export const mutatedText = (text: string, random: Random): string => mutatedBytes(Buffer.from(text), random).toString()

/** Mostly in its structure, since a change of bytes seldom leaves JSON. */
export const mutated = (json: string, random: Random): string =>
  (random() < 0.85 ? mutatedJson : mutatedText)(json, random)
