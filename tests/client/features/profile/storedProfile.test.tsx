import { readFileSync } from 'node:fs'
import { act, screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { openSaveShelf, type SaveShelf } from '../../../../src/client/platform/saveShelf'
import { required } from '../../../../src/lib/required'
import { decodeProfile } from '../../../../src/save/profileFile'
import { openApp, openRun, reload, state } from '../../support/app'
import { downloadedBy } from '../../support/downloads'
import { pass } from '../../support/frames'
import { aLoneTab, defended } from '../../support/games'
import { press } from '../../support/player'

/** Two waves and 12 kills. */
const good = { text: readFileSync('tests/fixtures/profile-v1.json', 'utf8'), savedAt: 1 }
const bad = { text: good.text.replace('"WISP"', '"W!SP"'), savedAt: 2 }
const ready = defended.endBuild()

const kills = (): number => state().profile.data.ledger.lifetime.kills

function killsIn(text = ''): number | undefined {
  const decoded = decodeProfile(text)
  return 'career' in decoded ? decoded.career.profile.ledger.lifetime.kills : undefined
}

const storedKills = (count: number): Promise<void> =>
  waitFor(async () => expect(killsIn((await openSaveShelf().read('profile'))?.text)).toBe(count))

/** Five kills. */
async function winWave1(): Promise<void> {
  await press('Start wave 1')
  pass(30)
}

/** A shelf on which the profile alone cannot be read or written, until it is mended. */
function failing(method: 'read' | 'write'): { shelf: SaveShelf; mend: () => void } {
  const real = openSaveShelf()
  let broken = true
  const refusal = (): Promise<never> => Promise.reject(new DOMException('', 'QuotaExceededError'))
  const faulty: SaveShelf = {
    ...real,
    read: (key) => (broken && key === 'profile' ? refusal() : real.read(key)),
    write: (...saves) => (broken && saves.some(([key]) => key === 'profile') ? refusal() : real.write(...saves)),
  }
  return { shelf: { ...real, [method]: faulty[method] }, mend: () => (broken = false) }
}

test('the profile outlives a reload, is not announced again, and is no save', async () => {
  await openRun(ready)
  await winWave1()
  await storedKills(5)
  await reload()
  expect([kills(), state().achievements.toasts]).toEqual([5, []])

  await press('Menu')
  await press('Saves')
  expect(await screen.findByText('No named saves yet.')).toBeVisible()
})

test('Saves: a bad byte keeps the last good profile, and the damaged one too', async () => {
  await openSaveShelf().write(['profile', bad], ['profile-backup', good])
  await openApp()
  expect(screen.getByRole('alert')).toHaveTextContent(/the copy before it was loaded.*“profile.met\[1\]”/)
  await reload()
  expect([kills(), screen.queryByRole('alert')]).toEqual([12, null])

  await press('Profile')
  const kept = await screen.findByRole('group', { name: 'Profile that would not open' })
  expect((await downloadedBy(() => press('Export to a file', kept))).text).toBe(bad.text)
})

test('with no good copy, the damaged one is kept and reported', async () => {
  await openSaveShelf().write(['profile', bad])
  await openApp()
  expect(screen.getByRole('alert')).toHaveTextContent('Your profile would not open. It is kept')
  expect(await openSaveShelf().list()).toEqual([['profile-damaged:2', bad]])
})

test('a profile that could not be read at the start is merged in, not overwritten', async () => {
  const { shelf, mend } = failing('read')
  await shelf.write(['profile', good])
  await openRun(ready, { shelf })
  mend()
  await press('Start wave 1')
  // Meeting the wave's creature stores the profile, which reads the old one first. A real wave gives that time.
  await waitFor(() => expect(kills()).toBe(12))
  pass(30)
  await storedKills(12 + 5)
  expect(state().profile.data.history).toMatchObject([{ id: 'first' }])
})

test('Saves: a profile that cannot be stored says so, offers an export, and is stored later', async () => {
  const { shelf, mend } = failing('write')
  await openRun(ready, { shelf })
  await winWave1()
  expect(await screen.findByText(/would not store your profile/)).toBeVisible()
  expect(killsIn((await downloadedBy(() => press('Export profile'))).text)).toBe(5)

  mend()
  await press('Menu')
  await press('Main menu')
  await press('New game')
  await press('Start')
  await storedKills(5)
  await waitFor(() => expect(screen.queryByText(/would not store your profile/)).toBeNull())
})

test("Saves: a tab that takes over gets the other tab's profile", async () => {
  const tab = aLoneTab()
  const onOusted = vi.spyOn(tab, 'onOusted')
  await openRun(ready, { tab })
  act(required(onOusted.mock.lastCall)[0])
  await openSaveShelf().write(['profile', good])
  await press('Play here')
  await screen.findByText('Start wave 1')
  await winWave1()
  await storedKills(12 + 5)
})

test('a damaged aquarium is repaired once, the player is told, and the original is kept', async () => {
  const tank = {
    fish: [
      { id: 'shark', v: 'gold', w: 9 },
      { id: 'pike', v: 'neon', w: 4 },
    ],
    slots: 40,
  }
  const original = { text: JSON.stringify({ ...JSON.parse(good.text), aquarium: tank }), savedAt: 3 }
  await openSaveShelf().write(['profile', original])
  await openApp()
  expect(await screen.findByRole('alert')).toHaveTextContent(
    '1 fish of an unknown species was left out; 1 fish of an unknown variant became normal; the number of slots was corrected.',
  )
  expect(await openSaveShelf().read('profile-damaged:3')).toEqual(original)

  await reload()
  expect(screen.queryByRole('alert')).toBeNull()
  expect([kills(), state().aquarium.tank]).toEqual([12, { fish: [{ id: 'pike', v: 'normal', w: 4 }], slots: 12 }])
})
