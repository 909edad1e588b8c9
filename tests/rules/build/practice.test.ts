import { expect, test } from 'vitest'
import { BASE_GEMS } from '../../../src/content/towers'
import { hex } from '../../../src/lib/hex'
import type { ConjuredKind } from '../../../src/rules/commands'
import { aRun } from '../../support/aRun'

const practice = aRun({ mode: 'practice' }).barren()
const conjure = (kind: ConjuredKind, q = 0, r = 0) => ({ type: 'conjure', kind, at: hex(q, r) }) as const

test('Classic has no debug commands', () => {
  expect(aRun().refusalOf(conjure('MINER'))).toEqual({ code: 'practiceOnly' })
  expect(aRun().refusalOf({ type: 'toggleInvulnerable' })).toEqual({ code: 'practiceOnly' })
})

test.each(['MINER', 'WALL', 'LIGHTHOUSE'] as const)('a conjured %s is none of the five and needs no keep', (kind) => {
  const run = practice.play(conjure(kind))
  expect(run.run.phase.stonesPlaced).toBe(0)
  expect(run.towerAt(0, 0)).toMatchObject({ kind, fresh: false })
})

test('random towers are base gems, and not all alike', () => {
  const { towers } = [0, 1, 2, 3, 4, 5].reduce((run, q) => run.play(conjure('RANDOM', q)), practice).run.board
  const kinds = new Set(towers.map(({ kind }) => kind))
  expect(BASE_GEMS).toEqual(expect.arrayContaining([...kinds]))
  expect(kinds.size).toBeGreaterThan(1)
})

test('Maze: a conjured tower cannot seal the route either', () => {
  const run = practice.play(conjure('WALL', -15, 8))
  expect(run.refusalOf(conjure('WALL', -15, 7))).toEqual({ code: 'blocksRoute', leg: 0 })
})

test('an invulnerable player loses no health, until it is switched off', () => {
  const run = practice.play({ type: 'toggleInvulnerable' }).fightWave()
  expect(run.run.player).toMatchObject({ health: 100, totals: { leaks: 5 } })
  expect(run.play({ type: 'toggleInvulnerable' }).fightWave().run.phase.name).toBe('lost')
})
