/** Spreads every bit of a 32-bit integer over all the others. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
  return (bits ^ (bits >>> 15)) >>> 0
}

/** A 32-bit hash of a text. Different salts give independent hashes. Not cryptographic. */
export function hashText(text: string, salt: number): number {
  let hash = scramble(salt + 1)
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i) + 0x9e3779b9)
  return hash
}

const isSorted = (keys: readonly string[]): boolean => keys.every((key, index) => (keys[index - 1] ?? '') <= key)

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  // Most of a run is hexes, which need no copy.
  if (isSorted(Object.keys(value))) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Sixteen hex digits that identify plain data, whatever the order of its keys. */
export function hashData(data: unknown): string {
  const text = JSON.stringify(data, withSortedKeys)
  return [0, 1].map((salt) => hashText(text, salt).toString(16).padStart(8, '0')).join('')
}
