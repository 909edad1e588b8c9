import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { parseSeedLink, seedPath } from '../../../../src/client/features/menu/seedLink'
import { openSaveShelf } from '../../../../src/client/platform/saveShelf'
import { encodeProfile } from '../../../../src/save/profileFile'
import { afterWave, reached } from '../../../profile/careers'
import { openApp, openRun, run } from '../../support/app'
import { button, dialog, press, user } from '../../support/player'
import { river } from './worlds'

const choose = (name: string): Promise<void> => user.click(screen.getByRole('radio', { name }))

async function openAt(path: string): Promise<void> {
  history.replaceState(null, '', `#${path}`)
  await openApp()
}

test('the chosen world is played, and named on pause and in the menu', async () => {
  await openAt('/new')
  await choose('Cavern')
  expect(dialog('New game')).toHaveTextContent('Three tunnels')
  await press('Start')
  expect(run().board.map.terrain?.tunnels).toHaveLength(3)
  await screen.findByLabelText('island')
  await user.keyboard('{Escape}')
  expect(await screen.findByText(/Campaign · Normal · Cavern/)).toBeVisible()
  await press(/menu/i, screen.getByRole('dialog'))
  expect(await screen.findByRole('button', { name: /Campaign · Cavern · wave 1/ })).toBeVisible()
})

test('the Daily is on Meadow, whatever was chosen before', async () => {
  await openAt('/new')
  await choose('River')
  await choose('Daily')
  expect(screen.queryByRole('radio', { name: 'River' })).toBeNull()
  await press('Start')
  expect(run().settings).not.toHaveProperty('world')
})

test('a link carries its world, and one without is on Meadow', async () => {
  expect(parseSeedLink('#/play/campaign/hard/river').settings).toEqual({
    mode: 'campaign',
    difficulty: 'hard',
    seed: 'river',
  })
  expect(seedPath(river.run.settings)).toBe('/play/river/campaign/normal/star129')
  await openAt(seedPath(river.run.settings))
  await press('Start')
  expect(run()).toEqual(river.run)
})

test('playing again keeps the world', async () => {
  await openRun(river.skipWave({ health: 0 }))
  await screen.findByRole('dialog')
  await user.click(button(/again/))
  expect(run()).toEqual(river.run)
})

test('each world shows its own records', async () => {
  const career = afterWave(reached(river, 13), { health: 0 })
  await openSaveShelf().write(['profile', { text: encodeProfile(career), savedAt: 1 }])
  await openAt('/profile')
  expect(screen.getByRole('listitem', { name: 'Campaign · Normal' })).toHaveTextContent('No record yet')
  await choose('River')
  expect(screen.getByRole('listitem', { name: 'Campaign · Normal · River' })).toHaveTextContent('12 waves')
})
