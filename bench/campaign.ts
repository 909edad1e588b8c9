import { plannerBot } from '../src/bot/planner/planner'
import { playRun } from '../src/bot/playRun'
import { MODE_SPECS } from '../src/content/modes'
import { seededDraws } from '../src/lib/random'
import { isOver, stepBattle } from '../src/rules/battle/stepBattle'
import { startBattle } from '../src/rules/battle/wave'
import type { Run } from '../src/rules/run'
import { wavePlan } from '../src/rules/wavePlan'
import type { Finding } from './finding'
import { timed } from './timed'

const TARGET_SECONDS = 20
const TARGET_SLOWDOWN = 1.5
const { winningWave, lastWave } = MODE_SPECS.campaign

/** The first seed that the planner wins, so that the time is that of all 50 waves. */
function winningRun(): [run: Run, seconds: number] {
  for (let number = 1; ; number++) {
    const [{ run }, seconds] = timed(() =>
      playRun({ mode: 'campaign', difficulty: 'normal', seed: `bench-${number}` }, plannerBot()),
    )
    if (run.phase.name === 'won') return [run, seconds]
  }
}

/** Microseconds for each tick of each enemy on the field, over the last five waves up to `last`. */
function costPerEnemy(won: Run, last: number): { microseconds: number; finite: boolean } {
  const battles = [4, 3, 2, 1, 0].map((back) => {
    const run: Run = {
      ...won,
      player: { ...won.player, invulnerable: true },
      phase: { ...won.phase, name: 'wave', wave: last - back },
    }
    return startBattle(run, seededDraws(won.settings.seed))
  })
  let enemyTicks = 0
  const [, seconds] = timed(() => {
    for (const battle of battles) for (; !isOver(battle); enemyTicks += battle.enemies.length) stepBattle(battle)
  })
  return { microseconds: (1e6 * seconds) / enemyTicks, finite: battles.every(({ damage }) => Number.isFinite(damage)) }
}

export function campaignFindings(): Finding[] {
  const [run, seconds] = winningRun()
  const [atVictory, atLimit] = [costPerEnemy(run, winningWave), costPerEnemy(run, lastWave)]
  const { health } = wavePlan(run, lastWave).spec
  return [
    {
      name: 'Planner',
      result: `${seconds.toFixed(1)} s of processor time to plan and fight ${winningWave} waves`,
      target: `${TARGET_SECONDS} s or less`,
      met: seconds <= TARGET_SECONDS,
    },
    {
      name: `Wave ${lastWave}`,
      result:
        `${atLimit.microseconds.toFixed(2)} µs an enemy a tick on that board, against ${atVictory.microseconds.toFixed(2)} at ` +
        `wave ${winningWave}; the boss has ${health.toExponential(1)} health`,
      target: `safe numbers, and under ${TARGET_SLOWDOWN} times the cost`,
      met:
        Number.isSafeInteger(health) &&
        atLimit.finite &&
        atLimit.microseconds < TARGET_SLOWDOWN * atVictory.microseconds,
    },
  ]
}
