import { expect, test } from 'vitest'
import { levelOf } from '../../src/rules/level'

test.each([
  [0, 1, 0, 100],
  [90, 1, 90, 100],
  [100, 2, 0, 150],
  [240, 2, 140, 150],
  [250, 3, 0, 200],
  [940, 5, 240, 300],
])('%i experience is level %i, with %i of %i', (experience, level, earned, needed) => {
  expect(levelOf(experience)).toEqual({ level, earned, needed })
})
