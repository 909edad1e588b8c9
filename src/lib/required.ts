/** For a value that the surrounding logic guarantees: a missing one is a bug, and fails loudly. */
export function required<T>(value: T | undefined, what = 'value'): T {
  if (value === undefined) throw new Error(`Missing ${what}`)
  return value
}
