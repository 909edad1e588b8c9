import type { Run } from '../rules/run'
import { hasEnded, isWin } from './records'
import { bossesBeaten, runCoins } from './runPrizes'

export const COUNTERS = [
  'wins',
  'waves',
  'kills',
  'eliteKills',
  'crafts',
  'merges',
  'oreUsed',
  'goldEarned',
  'bosses',
  'runCoins',
] as const
export type Counter = (typeof COUNTERS)[number]
export type Tally = Record<Counter, number>

export interface Ledger {
  lifetime: Tally
  /** The most that each run has ever been counted for, the latest first. */
  runs: { id: string; counted: Tally }[]
}

export const MOST_LEDGER_RUNS = 300

/** Where a lifetime counter stops, so that no imported number can grow too large to store. */
export const LARGEST_COUNT = 1_000_000_000

const tally = (count: (counter: Counter) => number): Tally =>
  Object.fromEntries(COUNTERS.map((counter) => [counter, Math.min(count(counter), LARGEST_COUNT)])) as Tally

export const NO_TALLY = tally(() => 0)

const larger = (a: Tally, b: Tally): Tally => tally((counter) => Math.max(a[counter], b[counter]))

const countedFor = ({ runs }: Ledger, id: string): Tally => runs.find((run) => run.id === id)?.counted ?? NO_TALLY

function tallyOf(run: Run): Tally {
  const { totals } = run.player
  return {
    wins: Number(isWin({ settings: run.settings, waves: totals.wavesCleared })),
    waves: totals.wavesCleared,
    kills: totals.kills,
    eliteKills: totals.eliteKills,
    crafts: totals.crafted.length,
    merges: totals.merges,
    oreUsed: Math.floor(totals.oreUsed),
    goldEarned: totals.goldEarned,
    bosses: bossesBeaten(run),
    runCoins: hasEnded(run) ? runCoins(run) : 0,
  }
}

/**
 * Adds what one change gained beyond the most that its run was ever counted for. So a wave fought again from a save
 * adds nothing, and neither does the past of somebody else's save.
 */
export function withGains(ledger: Ledger, id: string, before: Run, after: Run): Ledger {
  const known = larger(countedFor(ledger, id), tallyOf(before))
  const counted = larger(known, tallyOf(after))
  if (COUNTERS.every((counter) => counted[counter] === known[counter])) return ledger
  return {
    lifetime: tally((counter) => ledger.lifetime[counter] + counted[counter] - known[counter]),
    runs: [{ id, counted }, ...ledger.runs.filter((run) => run.id !== id)].slice(0, MOST_LEDGER_RUNS),
  }
}

/** Takes the larger of each counter: a sum would grow with every import of the same file. */
export function mergedLedgers(a: Ledger, b: Ledger): Ledger {
  const ids = [...new Set([...a.runs, ...b.runs].map(({ id }) => id))].slice(0, MOST_LEDGER_RUNS)
  return {
    lifetime: larger(a.lifetime, b.lifetime),
    runs: ids.map((id) => ({ id, counted: larger(countedFor(a, id), countedFor(b, id)) })),
  }
}
