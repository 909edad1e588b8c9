import { expect, test, vi } from 'vitest'
import { drawWorkings } from '../../../src/client/scene/board/drawWorkings'
import { hexUnder } from '../../../src/client/scene/space'
import { hex } from '../../../src/lib/hex'
import { suppliesOf } from '../../../src/rules/energy/supply'
import { aField } from '../../support/aField'

const field = aField().source(0, 0).tower('DE', 1, 0).tower('TO', 2, 0).tower('TA', 9, 0).enemy('NORMAL', 5, 0)
const route = { hexes: [hex(0, 3), hex(1, 3), hex(1, 4)], checkpointSteps: [] }

function drawn(feed?) {
  const [beams, overlay, signs, text] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()]
  const paint = { beams: { draw: beams }, overlay: { draw: overlay }, signs: { draw: signs }, text }
  drawWorkings(paint, { route, towers: field.board.towers, supplies: suppliesOf(field.board), feed })
  const named = ({ mock }) => mock.calls.map(([name, { at }]) => [name, hexUnder(at)])
  const lines = beams.mock.calls.map(([from, to]) => [hexUnder(from), hexUnder(to)])
  return { lines, figures: named(text), marks: [...named(overlay), ...named(signs)] }
}

test('between waves the debug view joins the route’s hexes, and counts the gems before each powered tower', () => {
  expect(drawn()).toEqual({
    lines: [
      [hex(0, 3), hex(1, 3)],
      [hex(1, 3), hex(1, 4)],
    ],
    figures: [
      ['0', hex(0, 0)],
      ['0', hex(1, 0)],
      ['1', hex(2, 0)],
    ],
    marks: [],
  })
})

test('in a wave it adds the enemy’s hex, where the shot will land, the ball that picks the enemy, and the aim', () => {
  const { lines, marks } = drawn({ battle: field.fight().ticks(1).battle, between: 0 })
  expect(marks).toEqual(['hexOutline', 'ripple', 'ripple'].map((glyph) => [glyph, hex(5, 0)]))
  expect(lines.slice(2)).toEqual([[hex(2, 0), hex(5, 0)]])
})
