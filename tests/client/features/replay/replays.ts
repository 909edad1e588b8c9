import { plannerBot } from '../../../../src/bot/planner/planner'
import { playRun } from '../../../../src/bot/playRun'
import type { Recording } from '../../../../src/rules/recording'
import type { Replay } from '../../../../src/rules/replay'

const settings = { mode: 'classic', difficulty: 'normal', seed: 'vega' } as const

/** Left after three waves. */
export const played = playRun(settings, plannerBot(), 3)
export const threeWaves: Replay = { settings, recording: played.recording }

/** Nothing is built, so all five of wave 1 get through and take 20 health each. */
export const surrender: Replay = {
  settings,
  recording: playRun(settings, ({ phase }) => ({ type: phase.name === 'build' ? 'endBuild' : 'startWave' })).recording,
}

export const changed = (replay: Replay, change: Partial<Recording>): Replay => ({
  ...replay,
  recording: { ...replay.recording, ...change },
})

export const wrongInWave2 = changed(threeWaves, {
  waves: played.recording.waves.map((record) => (record.wave === 2 ? { ...record, hash: 'wrong' } : record)),
})
