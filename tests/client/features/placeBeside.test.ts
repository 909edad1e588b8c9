import { expect, test } from 'vitest'
import { placeBeside } from '../../../src/client/features/info/placeBeside'

const PANEL = { width: 300, height: 400 }
const AREA = { width: 1000, height: 700 }

test.each([
  ['to the right', { left: 400, right: 600, y: 350 }, { x: 600, y: 230 }],
  ['to the left, when the right is too narrow', { left: 600, right: 800, y: 350 }, { x: 300, y: 230 }],
  ['within the top and the left, for a hex panned out of view', { left: -900, right: -700, y: -50 }, { x: 0, y: 0 }],
  ['within the bottom and the right', { left: 1500, right: 1700, y: 900 }, { x: 700, y: 300 }],
])('the info panel stands %s', (_, subject, corner) => {
  expect(placeBeside(subject, PANEL, AREA)).toEqual(corner)
})
