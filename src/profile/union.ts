/** Gives back the first list itself if the second adds nothing. */
export function union<Item>(known: Item[], more: readonly Item[]): Item[] {
  const all = new Set([...known, ...more])
  return all.size === known.length ? known : [...all]
}
