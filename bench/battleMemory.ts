import { runBattle } from '../src/rules/battle/stepBattle'
import { ticksIn } from '../src/rules/battle/time'
import type { Run } from '../src/rules/run'
import { benchBattle } from './board'
import type { Finding } from './finding'

const MINUTES = [1, 15, 30, 45, 60]
const MOST_GROWTH_MB = 1

function heapMegabytes(): number {
  if (!globalThis.gc) throw new Error('Run with "npm run bench", which passes --expose-gc')
  globalThis.gc()
  return process.memoryUsage().heapUsed / 1e6
}

/** The heap after a full collection, at several moments of an hour-long battle. */
export function battleMemory(run: Run): Finding {
  const battle = benchBattle(run)
  const heaps = MINUTES.map((minute) => {
    runBattle(battle, ticksIn(minute * 60))
    return heapMegabytes()
  })
  const [first = 0] = heaps
  return {
    name: 'Memory',
    result: `${heaps.map((heap) => heap.toFixed(1)).join(', ')} MB after ${MINUTES.join(', ')} minutes of battle`,
    target: `growth under ${MOST_GROWTH_MB} MB`,
    met: Math.max(...heaps) - first < MOST_GROWTH_MB,
  }
}
