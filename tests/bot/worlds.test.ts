import { describe, expect, test } from 'vitest'
import { Appraiser } from '../../src/bot/planner/Appraiser'
import { ALL_SKILLS, planMove, plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { randomBot } from '../../src/bot/randomBot'
import { hex } from '../../src/lib/hex'
import { aRun } from '../support/aRun'
import { LEVELLED } from '../support/levels'

describe.each(['cavern', 'river'] as const)('in the %s', (world) => {
  const settings = { mode: 'campaign', seed: 'bots', difficulty: 'normal', world } as const

  test('the planner fetches the treasure at the start, and again after the boss of wave 10', () => {
    const { run, recording } = playRun(settings, plannerBot(), 11)
    expect(run.player.totals.wavesCleared).toBe(11)
    expect(recording.commands.filter(({ type }) => type === 'walk')).toHaveLength(2)
  })

  test('the random bot plays to its defeat with no move refused', () => {
    expect(playRun(settings, randomBot).run.phase.name).toBe('lost')
  })
})

test('the planner does not count on steps that a tower cannot shoot at', () => {
  // The way is along row 2: −1 and 3 are in the open, and 0, 1 and 2 in the tunnel.
  const { run } = aRun().onMap({ ...LEVELLED, entry: hex(-1, 2), exit: hex(3, 2) })
  const judge = new Appraiser(run, ALL_SKILLS)
  expect(judge.stepsInRange(hex(1, 1), { range: 3 })).toBe(2)
  expect(judge.stepsInRange(hex(1, 1), { range: 3, underground: true })).toBe(5)
})

test('in Classic, where it pays nothing, the planner leaves the treasure', () => {
  expect(planMove(aRun({ world: 'cavern' }).run).command.type).toBe('place')
})
