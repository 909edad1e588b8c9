import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { openRun } from '../support/app'
import { funded, mine } from '../support/games'
import { fact, user } from '../support/player'
import { scene } from '../support/Scene'

const next = (): HTMLElement => screen.getByLabelText('Next wave')

test('a new trait is announced a wave ahead, with what works against it', async () => {
  await openRun(funded.atWave(13))
  expect(scene().flight).toBe(false)
  expect(screen.getByText('New in wave 14: Flying')).toBeVisible()
  expect(screen.getByText(/A Roost is best/)).not.toBeVisible()
  await user.keyboard('v')
  expect(screen.getByText(/A Roost is best/)).toBeVisible()
})

test('a wave lists its traits, its gold and its elites, and the scene is told that it flies', async () => {
  await openRun(funded.atWave(14))
  expect(screen.getByRole('list', { name: 'Traits' })).toHaveTextContent(/^Flying newFlies straight/)
  expect([fact('Gold per kill', next())[0], fact('Chance of an elite', next())[0]]).toEqual(['10', '4%'])
  expect(scene().flight).toBe(true)
})

test.each([
  [3, '×13', '13', /^Usually 10\..*adds one/],
  [-2, '×8', '8', /^Usually 10\..*takes one away/],
])('a count moved by %i is explained', async (extraEnemies, count, sum, why) => {
  await openRun(funded.atWave(11).player({ extraEnemies }))
  expect(next()).toHaveTextContent(count)
  expect(fact('Enemies', next())).toEqual([sum, expect.stringMatching(why)])
})

test('Classic shows none of this', async () => {
  await openRun(mine.atWave(13))
  expect(screen.getByRole('main')).not.toHaveTextContent(/New in wave|elite|Gold/)
})
