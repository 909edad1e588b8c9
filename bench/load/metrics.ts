import { lerp } from '../../src/lib/maths'

/** What `/metrics` said at one moment, by name with any labels. */
export type Reading = ReadonlyMap<string, number>

export const readMetrics = (text: string): Reading =>
  new Map([...text.matchAll(/^(\w\S*) (\S+)$/gm)].map(([, name = '', value]) => [name, Number(value)]))

/** What the counters and histograms gained between two readings. */
export const gained = (before: Reading, after: Reading): Reading =>
  new Map([...after].map(([name, value]) => [name, value - (before.get(name) ?? 0)]))

/** As Prometheus does it: evenly within a bucket, and the last bound for anything past that. NaN if nothing was seen. */
export function histogramQuantile(reading: Reading, histogram: string, share: number): number {
  const rank = share * (reading.get(`${histogram}_count`) ?? 0)
  if (rank === 0) return NaN
  let below = { bound: 0, count: 0 }
  for (const [name, count] of reading) {
    const bound = Number(new RegExp(`^${histogram}_bucket\\{le="([\\d.]+)"`).exec(name)?.[1])
    if (Number.isNaN(bound)) continue
    if (count >= rank) return lerp(below.bound, bound, (rank - below.count) / (count - below.count))
    below = { bound, count }
  }
  return below.bound
}

/** By nearest rank. NaN if there are none. */
export const quantile = (samples: readonly number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN
