import { required } from '../src/lib/required'
import type { Battle } from '../src/rules/battle/battle'
import { runBattle } from '../src/rules/battle/stepBattle'
import { ticksIn } from '../src/rules/battle/time'
import type { Run } from '../src/rules/run'
import { benchBattle, crowdedBattle, wideBattle } from './board'
import type { Finding } from './finding'
import { timed } from './timed'

const TIMES = 10
/** Half as much again as in proportion: the larger battle also fits the processor's caches less well. */
const MOST_COST = 1.5 * TIMES
const ROUNDS = 9
const ROUND_SECONDS = 30

const median = (values: readonly number[]): number => required(values.toSorted((a, b) => a - b)[values.length >> 1])

const costOf = (battle: Battle, seconds: number): number =>
  timed(() => runBattle(battle, battle.tick + ticksIn(seconds)))[1] / seconds

/** The two battles take turns, so that whatever else the machine does falls on both. */
function compared(name: string, larger: Battle, usual: Battle): Finding {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    cost: costOf(larger, ROUND_SECONDS),
    usualCost: costOf(usual, TIMES * ROUND_SECONDS),
  }))
  const ratio = median(rounds.map(({ cost, usualCost }) => cost / usualCost))
  const powered = larger.fighters.filter(({ supply }) => supply).length
  return {
    name,
    result:
      `${ratio.toFixed(1)} times the cost, at ${Math.round(1 / median(rounds.map(({ cost }) => cost)))}× real time; ` +
      `${powered} gems powered, ${larger.enemies.length} enemies alive`,
    target: `under ${MOST_COST} times`,
    met: ratio < MOST_COST,
  }
}

export const scalingFindings = (run: Run): Finding[] => [
  compared(`${TIMES} times the towers and enemies`, wideBattle(run, TIMES), benchBattle(run)),
  compared(`${TIMES} times the enemies on one board`, crowdedBattle(run, TIMES), benchBattle(run)),
]
