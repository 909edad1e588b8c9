import { expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { aRun, type TestRun } from '../../support/aRun'

const ground = aRun().barren().ore(0, 0)
const fourGemsAfter = (run: TestRun): TestRun =>
  run.stone('TE', 1, 0).stone('TO', 2, 0).stone('PA', 3, 0).stone('PE', 4, 0)
const withMiner = fourGemsAfter(ground.place(0, 0))
const allGems = fourGemsAfter(ground.atWave(4).stone('TA', 0, 0))
const confirmed = (run: TestRun): TestRun => run.play({ type: 'startWave' })
const row = (run: TestRun) => [0, 1, 2, 3, 4].map((q) => run.kindAt(q, 0))

test('two stones are kept, and the rest become walls', () => {
  const run = confirmed(allGems.toggleKeep(1, 0).toggleKeep(4, 0))
  expect(row(run)).toEqual(['WALL', 'TE', 'WALL', 'WALL', 'PE'])
  expect(run.run.phase.name).toBe('wave')
  expect(run.events).toEqual([
    ...[0, 2, 3].map((q) => ({ type: 'walled', at: hex(q, 0) })),
    { type: 'waveStarted', wave: 4 },
  ])
})

test('the wave waits until two are marked', () => {
  expect(allGems.refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 2 })
  expect(allGems.toggleKeep(1, 0).refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 1 })
})

test('a miner is kept automatically, and is one of the two', () => {
  expect(withMiner.refusalOf({ type: 'toggleKeep', at: hex(0, 0) })).toEqual({ code: 'keptAutomatically' })
  expect(withMiner.refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 1 })
  expect(row(confirmed(withMiner.toggleKeep(1, 0)))).toEqual(['MINER', 'TE', 'WALL', 'WALL', 'WALL'])
})

test('a mark can be taken back', () => {
  const run = allGems.toggleKeep(0, 0).toggleKeep(1, 0).toggleKeep(1, 0).toggleKeep(2, 0)
  expect(row(confirmed(run))).toEqual(['TA', 'WALL', 'TO', 'WALL', 'WALL'])
})

test('a mark too many lets go of the oldest', () => {
  const run = allGems.toggleKeep(3, 0).toggleKeep(1, 0).toggleKeep(2, 0)
  expect(row(confirmed(run))).toEqual(['WALL', 'TE', 'TO', 'WALL', 'WALL'])
})

test('a kept stone goes dark when the one that fed it becomes a wall', () => {
  expect(withMiner.links).toHaveLength(4)
  expect(confirmed(withMiner.toggleKeep(2, 0)).links).toEqual([])
})

test('the player may go on with fewer than five stones, or none', () => {
  expect(row(confirmed(ground.place(0, 0).stone('TE', 1, 0).endBuild())).slice(0, 2)).toEqual(['MINER', 'TE'])
  expect(confirmed(ground.atWave(4).stone('TE', 1, 0).endBuild()).kindAt(1, 0)).toBe('TE')
  expect(confirmed(ground.endBuild()).run.phase.name).toBe('wave')
})

test('older towers take no keep and cannot be marked', () => {
  const run = allGems.tower('MINER', 0, 5).tower('JADE', 1, 5).tower('TA', 2, 5)
  for (const q of [0, 1, 2, 3])
    expect(run.refusalOf({ type: 'toggleKeep', at: hex(q, 5) })).toEqual({ code: 'notAStone' })
  expect(run.refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 2 })
  expect(run.startWave().kindAt(2, 5)).toBe('TA')
})
