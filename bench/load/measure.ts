import { setTimeout as sleep } from 'node:timers/promises'
import { sum } from '../../src/lib/maths'
import type { Crowd } from './Crowd'
import { gained, histogramQuantile, quantile, type Reading } from './metrics'
import type { ServerProcess } from './serverProcess'

type Spread = { p50: number; p99: number }

/** Times are in milliseconds, memory in MB, and CPU in shares of one core. */
export interface Figures {
  asked: number
  /** The mean, and at the end. */
  held: { mean: number; last: number }
  failures: string[]
  waves: { fought: number; highest: number }
  commandsPerSecond: number
  /** As players see it, and as the server does. */
  command: Spread
  commandInServer: Spread
  lateness: Spread
  cpu: { server: number; clients: number }
  heapPerMatch: number
  residentPerMatch: number
  resident: number
}

const BYTES_PER_MB = 1e6
const HEAP = ['nodejs_heap_size_used_bytes', 'nodejs_external_memory_bytes']
const RESIDENT = ['process_resident_memory_bytes']

const megabytes = (reading: Reading, names: string[]): number =>
  sum(names.map((name) => reading.get(name) ?? NaN)) / BYTES_PER_MB

const spreadOf = (at: (share: number) => number): Spread => ({ p50: at(0.5), p99: at(0.99) })

export async function readAtRest(server: ServerProcess): Promise<Reading> {
  await server.collectGarbage()
  return server.read()
}

export interface Stage {
  matches: number
  seconds: number
  /** Of the server with its database open and no match. */
  idle: Reading
}

/** Watches the crowd play. Garbage is collected only afterwards, as the pause would count as lateness. */
export async function measure(
  server: ServerProcess,
  crowd: Crowd,
  { matches, seconds, idle }: Stage,
): Promise<Figures> {
  const before = await server.read()
  // A match that was lost on the way up counts too.
  const early = crowd.take().failures
  const [started, usage] = [performance.now(), process.cpuUsage()]
  const held: number[] = []
  while (performance.now() - started < seconds * 1000) {
    await sleep(1000)
    held.push(crowd.held)
  }
  const during = gained(before, await server.read())
  const elapsed = (performance.now() - started) / 1000
  const { user, system } = process.cpuUsage(usage)
  const { latencies, waves, failures } = crowd.take()
  const last = crowd.held
  const atRest = await readAtRest(server)
  const grown = gained(idle, atRest)
  const inServer = (name: string): Spread => spreadOf((share) => 1000 * histogramQuantile(during, name, share))

  return {
    asked: matches,
    held: { mean: sum(held) / held.length, last },
    failures: [...early, ...failures],
    waves: { fought: waves.length, highest: Math.max(0, ...waves) },
    commandsPerSecond: latencies.length / elapsed,
    command: spreadOf((share) => quantile(latencies, share)),
    commandInServer: inServer('tanabata_command_seconds'),
    lateness: inServer('tanabata_tick_lateness_seconds'),
    cpu: {
      server: (during.get('process_cpu_seconds_total') ?? NaN) / elapsed,
      clients: (user + system) / 1e6 / elapsed,
    },
    heapPerMatch: megabytes(grown, HEAP) / last,
    residentPerMatch: megabytes(grown, RESIDENT) / last,
    resident: megabytes(atRest, RESIDENT),
  }
}
