import { expect, test } from 'vitest'
import type { Bot } from '../../src/bot/bot'
import { playRun } from '../../src/bot/playRun'
import { randomBot } from '../../src/bot/randomBot'
import { playReplay } from '../../src/rules/replay'

const classic = (seed: string) => ({ mode: 'classic', seed, difficulty: 'normal' }) as const
const idleBot: Bot = ({ phase }) => ({ type: phase.name === 'build' ? 'endBuild' : 'startWave' })

test.each(['a', 'b', 'c', 'd'])('the random bot plays seed %s to an end, and its recording replays', (seed) => {
  const { run, recording } = playRun(classic(seed), randomBot)
  expect(['won', 'lost']).toContain(run.phase.name)
  expect(playReplay({ settings: classic(seed), recording })).toEqual({
    verdict: 'matches',
    run,
    waves: recording.waves,
  })
})

test('the same seed is played the same way', () => {
  expect(playRun(classic('twice'), randomBot, 2)).toEqual(playRun(classic('twice'), randomBot, 2))
})

test('a run stops after the waves asked for, and goes on past its victory if more are asked', () => {
  const invulnerableBot: Bot = (run, random) =>
    run.player.invulnerable ? idleBot(run, random) : { type: 'toggleInvulnerable' }
  const phaseAfter = (waves?: number) =>
    playRun({ ...classic('a'), mode: 'practice' }, invulnerableBot, waves).run.phase
  expect(phaseAfter(2)).toMatchObject({ name: 'build', wave: 3 })
  expect(phaseAfter()).toMatchObject({ name: 'won', wave: 10 })
  expect(phaseAfter(11)).toMatchObject({ name: 'build', wave: 12 })
})

test('a bot never sees the seed, from which it could tell the stones to come', () => {
  const seen: string[] = []
  const spy: Bot = (run, random) => {
    seen.push(JSON.stringify(run))
    return idleBot(run, random)
  }
  playRun(classic('top secret'), spy, 1)
  expect(seen).toHaveLength(2)
  expect(seen.join()).not.toContain('top secret')
})

test("a bot's illegal move is an error, not an endless loop", () => {
  expect(() => playRun(classic('a'), () => ({ type: 'playOn' }))).toThrow(/playOn was refused: wrongPhase/)
})
