import { MAX_FILE_BYTES, type Unreadable } from './problem'

/** Generous enough that the brackets in a seed need not be told from real ones. */
const DEEPEST = 1000

/** Parsing millions of nested lists takes seconds, and no file of ours is more than a few levels deep. */
export function isNestedTooDeep(json: string): boolean {
  let depth = 0
  for (let at = 0; at < json.length; at++) {
    const character = json[at]
    if (character === '[' || character === '{') depth++
    else if (character === ']' || character === '}') depth--
    if (depth > DEEPEST) return true
  }
  return false
}

export function parseJson(text: string, mostBytes = MAX_FILE_BYTES): { data: unknown } | Unreadable {
  // A character takes a byte at least. Callers that have the file check its exact size before reading it.
  if (text.length > mostBytes) return { problem: { code: 'tooLarge' } }
  // Trimming also removes a byte order mark.
  const json = text.trim()
  if (json === '') return { problem: { code: 'empty' } }
  if (isNestedTooDeep(json)) return { problem: { code: 'foreign' } }
  try {
    return { data: JSON.parse(json) }
  } catch {
    return { problem: { code: 'notJson' } }
  }
}

/** JSON in which a hex has a `z` only where it is not 0. */
export const toJson = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => (key === 'z' && value === 0 ? undefined : value))

/** The way to a value inside a file, as in `towers[2].kind`. */
export const pathText = (path: readonly PropertyKey[]): string =>
  path.map((key, depth) => (typeof key === 'number' ? `[${key}]` : `${depth > 0 ? '.' : ''}${String(key)}`)).join('')
