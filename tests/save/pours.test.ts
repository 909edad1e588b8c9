import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { decodeSave, encodeSave } from '../../src/save/saveFile'
import { afterCommand, newGame, reloaded } from './games'

const start = newGame({ mode: 'campaign', seed: 'saves' })
const rich = { ...start, run: { ...start.run, player: { ...start.run.player, gold: 500 } } }
const poured = [
  { type: 'pour', at: hex(0, 0), element: 'oil' },
  { type: 'pour', at: hex(0, 0), element: 'lava' },
  { type: 'pour', at: hex(1, 0), element: 'water' },
  { type: 'mop', at: hex(1, 0) },
].reduce(afterCommand, rich)

test('a save keeps the pours and their commands', () => {
  expect(reloaded(poured)).toEqual(poured)
})

test.each([
  ['an unknown element', [{ at: hex(0, 0), element: 'tea' }], 'run.board.pours[0].element'],
  ['one off the map', [{ at: hex(40, 0), element: 'oil' }], 'run.board.pours[0]'],
  ['one twice', Array(2).fill({ at: hex(0, 0), element: 'oil' }), 'run.board.pours[1]'],
  ['nine', Array.from({ length: 9 }, (_, q) => ({ at: hex(q, 0), element: 'oil' })), 'run.board.pours'],
])('a save whose pours include %s is refused', (_, pours, path) => {
  const file = JSON.parse(encodeSave(poured))
  file.run.board.pours = pours
  expect(decodeSave(JSON.stringify(file))).toEqual({ problem: { code: 'damaged', path } })
})
