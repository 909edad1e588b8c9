import { dailySettings } from '../../src/api/daily'
import type { Bot } from '../../src/bot/bot'
import { plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import type { RunSettings } from '../../src/rules/run'

export const DAY = '2026-07-07'
export const NOON = `${DAY}T12:00:00Z`

/** The planner plays so many rounds. From then on every tower is taken down, so the run is soon lost. */
export function givingUpAfter(rounds: number): Bot {
  const planner = plannerBot()
  return (run, random) => {
    if (run.phase.wave <= rounds) return planner(run, random)
    if (run.phase.name === 'select') return { type: 'startWave' }
    const [tower] = run.board.towers
    return tower ? { type: 'remove', at: tower.at } : { type: 'endBuild' }
  }
}

export function aDailyRun(bot: Bot, changes: Partial<RunSettings> = {}) {
  const settings = { ...dailySettings(DAY), ...changes }
  const { run, recording } = playRun(settings, bot)
  return { run, replay: { settings, recording } }
}
