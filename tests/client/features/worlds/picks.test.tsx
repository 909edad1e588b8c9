import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { KEEPER } from '../../../../src/content/worlds'
import { hex } from '../../../../src/lib/hex'
import { openRun, run } from '../../support/app'
import { funded } from '../../support/games'
import { user } from '../../support/player'
import { scene } from '../../support/Scene'
import { bank, cavern, crag, pick, river } from './worlds'

const BARE = hex(3, 3)

test.each([
  ['High', '8'],
  ['Ground', '88'],
  ['Below', '888'],
])('with the switch on %s, a click on the ground places a stone there', async (_, keys) => {
  await openRun(river)
  await user.keyboard(keys)
  pick(bank)
  expect(run().board.towers).toMatchObject([{ at: bank }])
})

test('a stone meant for rock is refused on its hex', async () => {
  await openRun(cavern)
  pick(crag, { at: undefined, obstacle: crag })
  expect(await screen.findByText('There is no ground to build on there.')).toBeVisible()
  expect(scene().marks.cursor).toEqual({ at: crag, tone: 'refused' })
})

test.each([
  ['Building is over for this round.', river.endBuild(), '8', BARE],
  ['The board is locked until the wave ends.', river.endBuild().startWave(), '8', BARE],
  ['There is no tower there.', river, 'u', BARE],
  ['The keeper is there already.', river, '9', KEEPER.start],
])('a pick that can do nothing says why: %s', async (why, built, keys, at) => {
  await openRun(built)
  await user.keyboard(keys)
  pick(at)
  expect(await screen.findByText(why)).toBeVisible()
})

test('so does one that is no ingredient', async () => {
  await openRun(funded.tower('TA', 1, 0).tower('TA', 0, 1))
  for (const at of [hex(1, 0), hex(0, 1)]) pick(at, { shift: true })
  pick(BARE)
  expect(await screen.findByText('Pick an ingredient, or another gem like one.')).toBeVisible()
})
