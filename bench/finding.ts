import type { Bench, Statistics } from 'tinybench'

export interface Finding {
  name: string
  result: string
  target: string
  met: boolean
}

export function print({ name, result, target, met }: Finding): void {
  console.log(`${name}: ${result}\n  target ${target}: ${met ? 'met' : 'MISSED'}`)
}

/** The milliseconds that a piece of work takes. */
export function latencyOf(bench: Bench, work: () => void): Statistics {
  const [task] = bench.add('work', work, { async: false }).runSync()
  if (task?.result.state !== 'completed') throw new Error('The benchmark did not finish')
  return task.result.latency
}
