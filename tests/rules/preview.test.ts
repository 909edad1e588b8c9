import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { preview } from '../../src/rules/preview'
import { aRun } from '../support/aRun'

const start = aRun().barren().atWave(4)

test('Maze: a preview tells how the route would change', () => {
  // On this seed two legs run straight through the centre, and each goes a step further around a stone there.
  expect(preview(start.run, { type: 'place', at: hex(0, 0) })).toMatchObject({ routeChange: 2 })
  expect(preview(start.run, { type: 'place', at: hex(3, 3) })).toMatchObject({ routeChange: 0 })
  expect(preview(start.tower('WALL', 0, 0).run, { type: 'remove', at: hex(0, 0) })).toMatchObject({ routeChange: -2 })
})

test('a preview shows the links that would result', () => {
  const field = start.source(0, 0).tower('TO', 2, 0)
  expect(preview(field.run, { type: 'place', at: hex(1, 0) })).toMatchObject({
    board: {
      links: [
        [0, 2],
        [1, 2],
      ],
    },
  })
})

test('a preview gives the refusal that the command would get', () => {
  expect(preview(start.run, { type: 'place', at: hex(12, 0) })).toEqual({ refusal: { code: 'landmark' } })
})

test('a preview is the same whatever stone the seed holds', () => {
  const runs = ['a', 'b', 'c', 'd'].map((seed) => aRun({ seed }).atWave(4))
  const previewed = runs.map(({ run }) => preview(run, { type: 'place', at: hex(3, 3) }))
  expect(new Set(runs.map((run) => run.place(3, 3).kindAt(3, 3))).size).toBeGreaterThan(1)
  expect(new Set(previewed.map((result) => JSON.stringify('board' in result && result.board.towers))).size).toBe(1)
  expect(previewed[0]).toHaveProperty('board.towers.length', 1)
})
