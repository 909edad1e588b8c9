import { damagedAt } from '../problem'
import type { SandProblem, UnreadableSand } from './problem'

/** One cell's value, or that of several in a row. */
export type Run = number | [value: number, count: number]

/** Fewer take no more room written out, so a run never lengthens a file. */
const SHORTEST_RUN = 3

export function runsOf(values: Int16Array): Run[] {
  const runs: Run[] = []
  for (let start = 0, end = 0; start < values.length; start = end) {
    const value = values[start]!
    while (end < values.length && values[end] === value) end++
    if (end - start >= SHORTEST_RUN) runs.push([value, end - start])
    else for (let at = start; at < end; at++) runs.push(value)
  }
  return runs
}

/** What is wrong with a value, if anything. The path is a function because it is seldom needed. */
export type Check = (value: number, path: () => string) => SandProblem | undefined

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value)

const isRun = (run: unknown): run is Run =>
  isWhole(run) || (Array.isArray(run) && run.length === 2 && isWhole(run[0]) && isWhole(run[1]) && run[1] > 0)

/** Spreads a file's runs over so many cells. No count decides how much memory or time that takes. */
export function valuesOf(runs: unknown, cells: number, name: string, check: Check): Int16Array | UnreadableSand {
  if (!Array.isArray(runs)) return damagedAt(name)
  const values = new Int16Array(cells)
  let total = 0
  let index = 0
  const path = (): string => `${name}[${index}]`

  for (; index < runs.length; index++) {
    const run: unknown = runs[index]
    if (!isRun(run)) return damagedAt(path())
    const value = typeof run === 'number' ? run : run[0]
    const problem = check(value, path)
    if (problem) return { problem }
    if (typeof run === 'number') values[total++] = value
    else values.fill(value, total, (total += run[1]))
  }
  return total === cells ? values : { problem: { code: 'wrongTotal', path: name, total, cells } }
}
