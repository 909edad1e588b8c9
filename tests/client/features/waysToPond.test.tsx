import { screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { reached } from '../../profile/careers'
import { address, openRun } from '../support/app'
import { pass } from '../support/frames'
import { defended, mine } from '../support/games'
import { click, press, user } from '../support/player'

const clickPond = () => click(0, 0, { at: undefined, pond: true })

test('between waves the pause screen leads to the pond, and Back returns to it', async () => {
  await openRun(defended)
  await user.keyboard('{Escape}')
  await press('Pond')
  await user.click(await screen.findByRole('button', { name: 'Back' }))
  await waitFor(() => expect(address()).toBe('/game/pause'))
})

test('so does a click on the rim’s pond', async () => {
  await openRun(defended)
  clickPond()
  expect(address()).toBe('/pond')
})

test('in a wave neither does', async () => {
  await openRun(defended.endBuild())
  await press('Start wave 1')
  clickPond()
  expect(address()).toBe('/game')
  await press('Menu')
  expect(screen.getByRole('dialog')).not.toHaveTextContent('Pond')
})

test('a run’s summary says what it brought for the pond', async () => {
  await openRun(reached(mine, 11).endBuild())
  await press('Start wave 11')
  pass(200)
  expect(await screen.findByText('For the pond: 400 coins · 1 lure')).toBeVisible()
})
