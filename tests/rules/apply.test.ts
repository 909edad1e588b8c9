import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { runBattle } from '../../src/rules/battle/stepBattle'
import { startBattle, waveResult } from '../../src/rules/battle/wave'
import type { Command } from '../../src/rules/commands'
import { aRun } from '../support/aRun'
import { deepFreeze } from '../support/deepFreeze'

const at = hex(0, 0)
const COMMANDS: Command[] = [
  { type: 'place', at },
  { type: 'remove', at },
  { type: 'relink', at, to: at },
  { type: 'craft', at, others: [] },
  { type: 'endBuild' },
  { type: 'toggleKeep', at },
  { type: 'startWave' },
  { type: 'playOn' },
  { type: 'conjure', at, kind: 'WALL' },
  { type: 'toggleInvulnerable' },
  { type: 'setPriority', at, priority: 'first' },
  { type: 'wish', kind: 'TA' },
  { type: 'downgrade', at },
  { type: 'buyMiner', at },
  { type: 'reroll' },
]

const IN_BOTH = ['conjure', 'toggleInvulnerable', 'setPriority', 'wish', 'downgrade', 'buyMiner']

const start = aRun({ mode: 'practice' })

test.each([
  ['build', start, ['place', 'remove', 'relink', 'craft', 'endBuild', ...IN_BOTH]],
  ['select', start.endBuild(), ['craft', 'toggleKeep', 'startWave', ...IN_BOTH, 'reroll']],
  ['wave', start.startWave(), []],
  ['won', start.atWave(10).skipWave(), ['playOn']],
  ['lost', start.skipWave({ health: 0 }), []],
])('the %s phase allows only its own commands', (phase, run, allowed) => {
  const open = COMMANDS.filter((command) => run.refusalOf(command)?.code !== 'wrongPhase')
  expect(open.map(({ type }) => type)).toEqual(allowed)
  expect(run.run.phase.name).toBe(phase)
})

// Every run that `aRun` makes is frozen, so each test of a command also shows that it writes to nothing.
test('the runs in these tests are frozen to the core', () => {
  expect(() => Object.assign(start.place(0, 0).towerAt(0, 0).at, { q: 1 })).toThrow(TypeError)
})

test('a battle writes neither into its run nor into a result already taken from it', () => {
  const { run, draws } = start.barren().source(0, 0, 0.2).tower('TO', 1, 0).startWave()
  const battle = startBattle(run, draws)
  const early = deepFreeze(waveResult(run, battle))
  const late = waveResult(run, runBattle(battle))
  expect([run.board.links, early.board.links, late.board.links]).toEqual([[[0, 1]], [[0, 1]], []])
  expect([run, early, late].map(({ board }) => board.ore[0]?.reserve)).toEqual([0.2, 0.2, 0.08])
})

test('a run survives JSON unchanged', () => {
  const { run } = start.source(0, 0).tower('JADE', 1, 0).place(0, 1).stone('TA', -1, 0).fightWave()
  expect(JSON.parse(JSON.stringify(run))).toStrictEqual(run)
})
