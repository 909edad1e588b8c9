import { Bench } from 'tinybench'
import { plannerBot } from '../src/bot/planner/planner'
import { playRun } from '../src/bot/playRun'
import { WORLDS } from '../src/content/worlds'
import { seededDraws } from '../src/lib/random'
import { runBattle } from '../src/rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../src/rules/battle/time'
import { startBattle } from '../src/rules/battle/wave'
import { inWorld } from '../src/rules/map/terrain'
import { latencyOf, type Finding } from './finding'

const WAVE = 47
const LEAST_SPEED = 500

/** A real late wave in each world, against the towers that the planner has built there by then. */
export const worldFindings = (): Finding[] =>
  WORLDS.map((world) => {
    const settings = { mode: 'campaign', seed: 'bench', difficulty: 'easy', ...inWorld(world) } as const
    const { run } = playRun(settings, plannerBot(), WAVE - 1)
    let ticks = 0
    const { p50 } = latencyOf(new Bench({ time: 1000 }), () => {
      ticks = runBattle(startBattle(run, seededDraws(settings.seed))).tick
    })
    const speed = ticks / TICKS_PER_SECOND / (p50 / 1000)
    return {
      name: `Wave ${run.phase.wave} in the ${world}`,
      result: `${Math.round(speed)}× real time`,
      target: `${LEAST_SPEED}× or more`,
      met: speed >= LEAST_SPEED,
    }
  })
