import { Bench } from 'tinybench'
import { sum } from '../src/lib/maths'
import { runBattle } from '../src/rules/battle/stepBattle'
import { ticksIn } from '../src/rules/battle/time'
import type { Run } from '../src/rules/run'
import { benchBattle } from './board'
import { latencyOf, type Finding } from './finding'

const TARGET = 500
const SAMPLE_SECONDS = 60
const SAMPLES = 30

/** Each sample is a further minute of one long battle. */
export function battleSpeed(run: Run): Finding {
  const battle = benchBattle(run)
  const bench = new Bench({ time: 0, iterations: SAMPLES, warmupTime: 0, warmupIterations: 3, throws: true })
  const { p50, max } = latencyOf(bench, () => void runBattle(battle, battle.tick + ticksIn(SAMPLE_SECONDS)))

  const speedAt = (milliseconds: number): number => Math.round((SAMPLE_SECONDS * 1000) / milliseconds)
  const hitsPerSecond = Math.round((sum(battle.fighters.map(({ hits }) => hits)) / battle.tick) * ticksIn(1))
  const powered = battle.fighters.filter(({ supply }) => supply).length
  return {
    name: 'Battle',
    result:
      `${speedAt(p50)}× real time (slowest minute ${speedAt(max)}×); ` +
      `${powered} gems powered, ${battle.enemies.length} enemies alive, ${hitsPerSecond} hits a second`,
    target: `${TARGET}× or more`,
    met: speedAt(p50) >= TARGET,
  }
}
