const MONTHS = 3

export const seasonAt = (time: Date): string =>
  `${time.getUTCFullYear()}-Q${Math.floor(time.getUTCMonth() / MONTHS) + 1}`

/** From the season of `now` back to `first`. */
export function seasonsBackTo(first: string, now: Date): string[] {
  const seasons = [seasonAt(now)]
  for (;;) {
    const earlier = seasonAt(new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - MONTHS * seasons.length)))
    if (earlier < first) return seasons
    seasons.push(earlier)
  }
}
