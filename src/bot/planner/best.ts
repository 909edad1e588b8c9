/** The item with the highest score, the first of equals. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number): { item: T; score: number } | undefined {
  let found: { item: T; score: number } | undefined
  for (const item of items) {
    const score = scoreOf(item)
    if (!found || score > found.score) found = { item, score }
  }
  return found
}

export const ranked = <T>(items: readonly T[], scoreOf: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
