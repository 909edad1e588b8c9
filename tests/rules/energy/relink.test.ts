import { expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { suppliesOf } from '../../../src/rules/energy/supply'
import { aRun } from '../../support/aRun'

const source = aRun().barren().atWave(4).source(0, 0)
const pair = source.tower('TO', 1, -1).tower('TO', 1, 0)
const dragged = pair.relink([1, 0], [1, -1])

test('a dragged link outranks a lighter one, and the chain follows it', () => {
  expect(dragged.links).toEqual(['0,0 1,-1', '1,-1 1,0'])
  expect(dragged.events).toEqual([{ type: 'relinked', at: hex(1, 0), to: hex(1, -1) }])
  expect(suppliesOf(dragged.run.board).get(dragged.towerAt(1, 0).id)?.chain).toBe(0.9)
})

test('a link can be dragged back', () => {
  expect(dragged.relink([1, 0], [0, 0]).links).toEqual(['0,0 1,-1', '0,0 1,0'])
})

test('dragging changes one link, though the loop has heavier ones', () => {
  const run = source.tower('TO', 1, -1).tower('TO', 2, -1).tower('TO', 1, 0).relink([1, 0], [2, -1])
  expect(run.links).toEqual(['0,0 1,-1', '1,-1 2,-1', '2,-1 1,0'])
})

test('dragging a link on again does not bring back the one that it first replaced', () => {
  const run = source.tower('TO', 1, -1).tower('TO', 2, -1).tower('TO', 1, 0)
  expect(run.relink([1, 0], [1, -1]).relink([1, 0], [2, -1]).links).toEqual(['0,0 1,-1', '1,-1 2,-1', '2,-1 1,0'])
})

test('a dragged link outlasts later building and a wave', () => {
  expect(dragged.stone('TA', -1, 0).skipWave().links).toEqual(['0,0 1,-1', '1,-1 1,0', '0,0 -1,0'])
})

test('a dragged link outlasts a blackout', () => {
  const dark = dragged.ore(0, 0, 0, 50)
  expect(dark.links).toEqual([])
  expect(dark.skipWave().links).toEqual(['0,0 1,-1', '1,-1 1,0'])
})

test('a dragged link goes with its tower', () => {
  const run = dragged.remove(1, -1)
  expect(run.links).toEqual(['0,0 1,0'])
  expect(run.run.board.dragged).toEqual([])
})

test('a miner intercepts a dragged link too', () => {
  const run = source.tower('MINER', 3, 0).tower('MINER', 0, 3).relink([0, 3], [3, 0])
  expect(run.links).toEqual(['0,0 3,0', '3,0 0,3'])
  expect(run.tower('MINER', 2, 1).links).not.toContain('3,0 0,3')
})

test.each([
  ['from an empty hex', hex(5, 5), hex(0, 0), 'noTower'],
  ['to an empty hex', hex(1, 0), hex(2, 0), 'noTower'],
  ['to itself', hex(1, 0), hex(1, 0), 'cannotLink'],
  ['to a wall', hex(1, 0), hex(0, 1), 'cannotLink'],
  ['to a tower out of reach', hex(1, 0), hex(4, 0), 'cannotLink'],
  ['between dark towers', hex(4, 0), hex(5, 0), 'unpowered'],
  ['where there is one', hex(1, 0), hex(0, 0), 'alreadyLinked'],
])('a link cannot be dragged %s', (_, at, to, code) => {
  const run = pair.tower('WALL', 0, 1).tower('TO', 4, 0).tower('TO', 5, 0)
  expect(run.refusalOf({ type: 'relink', at, to })).toEqual({ code })
})
