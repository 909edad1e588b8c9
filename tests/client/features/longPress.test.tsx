import { expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { openRun, run } from '../support/app'
import { mine } from '../support/games'
import { click } from '../support/player'
import { scene } from '../support/Scene'

const hold = (q: number, r: number) => click(q, r, { button: 'hold', touch: true })

test('a long press on a wall shows its details, where a tap would aim a stone', async () => {
  await openRun(mine.tower('WALL', 2, 0))
  hold(2, 0)
  expect(scene().marks.selected).toEqual(hex(2, 0))
  expect(scene().marks.ghost).toBeUndefined()
})

test('a long press never confirms an aimed stone', async () => {
  await openRun(mine)
  click(2, 0, { touch: true })
  hold(2, 0)
  expect(run()).toEqual(mine.run)
})
