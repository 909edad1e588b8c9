import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { hashRun } from '../../../src/rules/recording'
import { aMatch } from '../../support/aMatch'
import { aRun } from '../../support/aRun'
import { openRun, run } from '../support/app'
import { defended } from '../support/games'
import { fact, hover, user } from '../support/player'
import { scene } from '../support/Scene'
import { sitAt } from './match/seated'

const overlay = () => screen.findByRole('complementary', { name: 'Debug overlay' })

test('F3 shows the figures of a run and its workings on the board, and changes nothing in it', async () => {
  const built = defended.tower('TE', 5, 5)
  await openRun(built)
  await user.keyboard('[F3]')
  hover(3, -2)
  const panel = await overlay()
  const labels = ['Seed', 'Hash', 'Hex (q, r, z)', 'Powered / all', 'Links']
  expect(labels.flatMap((label) => fact(label, panel))).toEqual(['test', hashRun(built.run), '3, -2, 0', '3 / 4', '2'])
  expect(scene().marks.debug).toBe(true)

  await user.keyboard('[F3]')
  expect(panel).not.toBeInTheDocument()
  expect(scene().marks.debug).toBe(false)
})

test('F3 works in a match too, names no seed, and lasts into the wave', async () => {
  const server = aMatch('survivor', 2).cleared()
  await sitAt(server)
  await user.keyboard('[F3]')
  expect(await overlay()).not.toHaveTextContent('Seed')
  act(() => void server.skip(...server.alive).pass(3000))
  expect(scene().battle).toBeDefined()
  expect(await overlay()).toBeVisible()
})

test('in Practice 1, 2, 3 and 0 put down a gem, a miner, a wall and a Lighthouse, and F10 is the shield', async () => {
  await openRun(aRun({ mode: 'practice' }))
  for (const [q, key] of [...'1230'].entries()) {
    hover(q, 3)
    await user.keyboard(key)
  }
  await user.keyboard('[F10]')
  const kinds = run().board.towers.map(({ kind }) => kind)
  expect(kinds).toEqual([expect.stringMatching(/^([TP][AEO]|DE|NI|NU)$/), 'MINER', 'WALL', 'LIGHTHOUSE'])
  expect(run().player.invulnerable).toBe(true)
})
