import { table } from '../../src/cli/table'
import type { Finding } from '../finding'
import type { Figures } from './measure'

const AIM = { matches: 200, commandMs: 100, megabytes: 2 }
/** A table is empty for a moment between two matches. */
const HELD_SHARE = 0.95

const percent = (share: number): string => `${Math.round(share * 100)}%`
const spread = ({ p50, p99 }: Figures['command']): string => `${p50.toFixed(1)} / ${p99.toFixed(1)}`

const ROWS: Record<string, (figures: Figures) => string | number> = {
  'Matches held, on average': ({ held }) => held.mean.toFixed(1),
  'Matches lost to a failure': ({ failures }) => failures.length,
  'Battles fought; highest wave': ({ waves }) => `${waves.fought}; ${waves.highest}`,
  'Commands a second': ({ commandsPerSecond }) => commandsPerSecond.toFixed(1),
  'Command latency, p50 / p99, ms': ({ command }) => spread(command),
  'Of that in the server, ms': ({ commandInServer }) => spread(commandInServer),
  'Tick lateness, p50 / p99, ms': ({ lateness }) => spread(lateness),
  'Server CPU, of one core': ({ cpu }) => percent(cpu.server),
  "Clients' CPU, of one core": ({ cpu }) => percent(cpu.clients),
  'Heap for each match, MB': ({ heapPerMatch }) => heapPerMatch.toFixed(2),
  'Resident for each match, MB': ({ residentPerMatch }) => residentPerMatch.toFixed(2),
  'Resident in all, MB': ({ resident }) => Math.round(resident),
}

export function report(stages: readonly Figures[]): string {
  const rows = Object.entries(ROWS).map(([name, cellOf]) => ({
    '': name,
    ...Object.fromEntries(stages.map((stage) => [`${stage.asked} matches`, cellOf(stage)])),
  }))
  const causes = new Set(stages.flatMap(({ failures }) => failures))
  return [table(rows), ...[...causes].map((cause) => `A match was lost: ${cause}`)].join('\n')
}

/** Against the aim. Memory is judged by the larger of its two measures. */
export function findingOf({ held, failures, waves, command, heapPerMatch, residentPerMatch }: Figures): Finding {
  const megabytes = Math.max(heapPerMatch, residentPerMatch)
  const isHeld = held.mean >= HELD_SHARE * AIM.matches && failures.length === 0 && waves.fought > 0
  return {
    name: 'Load',
    result: `${Math.round(held.mean)} matches, p99 ${command.p99.toFixed(1)} ms, ${megabytes.toFixed(2)} MB a match`,
    target: `${AIM.matches} matches, p99 under ${AIM.commandMs} ms, under ${AIM.megabytes} MB a match`,
    met: isHeld && command.p99 < AIM.commandMs && megabytes < AIM.megabytes,
  }
}
