import type { Bot } from '../../src/bot/bot'
import { ALL_SKILLS, plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { randomBot } from '../../src/bot/randomBot'
import type { Difficulty } from '../../src/content/modes'
import type { TowerKind } from '../../src/content/towers'
import type { World } from '../../src/content/worlds'
import { inWorld } from '../../src/rules/map/terrain'
import type { Run, RunTotals } from '../../src/rules/run'

export const PLAYERS = {
  normal: { title: 'Planner, Normal', difficulty: 'normal', bot: plannerBot() },
  easy: { title: 'Planner, Easy', difficulty: 'easy', bot: plannerBot() },
  hard: { title: 'Planner, Hard', difficulty: 'hard', bot: plannerBot() },
  'no-maze': {
    title: 'Planner without mazing',
    difficulty: 'normal',
    bot: plannerBot({ ...ALL_SKILLS, mazing: false }),
  },
  'no-ore': {
    title: 'Planner without ore planning',
    difficulty: 'normal',
    bot: plannerBot({ ...ALL_SKILLS, orePlanning: false }),
  },
  random: { title: 'Random bot', difficulty: 'normal', bot: randomBot },
} satisfies Record<string, { title: string; difficulty: Difficulty; bot: Bot }>

export type PlayerId = keyof typeof PLAYERS

export interface Job {
  player: PlayerId
  seed: string
  world: World
}

export interface Trial extends Job {
  won: boolean
  totals: RunTotals
  damage: Partial<Record<TowerKind, number>>
}

/** One campaign. Damage is tallied wave by wave, since a tower may later be crafted into something else. */
export function runTrial(job: Job): Trial {
  const { bot, difficulty } = PLAYERS[job.player]
  const damage: Trial['damage'] = {}
  const tally = ({ board }: Run): void => {
    for (const { kind, waveDamage } of board.towers) damage[kind] = (damage[kind] ?? 0) + waveDamage
  }

  let wave = 1
  const watched: Bot = (run, random) => {
    if (run.phase.wave > wave) tally(run)
    wave = run.phase.wave
    return bot(run, random)
  }
  const { run } = playRun({ mode: 'campaign', seed: job.seed, difficulty, ...inWorld(job.world) }, watched)
  tally(run)
  return { ...job, won: run.phase.name === 'won', totals: run.player.totals, damage }
}
