import { act, fireEvent, screen } from '@testing-library/react'
import { afterEach, expect, test, vi } from 'vitest'
import { setOfflineStatus } from '../../../src/client/features/offline/offlineStatus'
import { registerWorker } from '../../../src/client/features/offline/worker'
import { KEYS } from '../../../src/client/features/saves/keys'
import '../../../src/client/platform/installPrompt'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'
import { openApp, openRun } from '../support/app'
import { pass } from '../support/frames'
import { defended } from '../support/games'
import { press, user } from '../support/player'

/** jsdom has no service workers. This one has a newer version waiting, and logs what it is told. */
async function withUpdateWaiting(log: string[] = []) {
  const waiting = Object.assign(new EventTarget(), { postMessage: ({ type }: { type: string }) => log.push(type) })
  const registration = Object.assign(new EventTarget(), { active: {}, waiting, update: () => Promise.resolve() })
  const found = () => Promise.resolve(registration)
  const serviceWorker = Object.assign(new EventTarget(), { register: found, getRegistration: found })
  Object.assign(navigator, { serviceWorker })
  await act(registerWorker)
}

afterEach(() => {
  Reflect.deleteProperty(navigator, 'serviceWorker')
  act(() => setOfflineStatus({ update: undefined, news: undefined }))
})

test('an update waits for the end of a wave, and once dismissed is still in Settings', async () => {
  await openRun(defended.endBuild().startWave())
  await user.keyboard(' ')
  await withUpdateWaiting()
  await screen.findByRole('log', { name: 'Events of the run' })
  expect(screen.queryByText('A new version is ready.')).toBeNull()
  pass(30)
  const notice = (await screen.findByText('A new version is ready.')).parentElement as HTMLElement
  await press('Close', notice)
  expect(notice).not.toBeInTheDocument()
  await press('Menu')
  await user.click(await screen.findByRole('button', { name: 'Settings' }))
  expect(await screen.findByRole('button', { name: 'Update to the new version' })).toBeVisible()
})

test('the autosave is written before the new version takes over', async () => {
  const shelf = openSaveShelf()
  const log: string[] = []
  await openRun(defended, { shelf })
  await withUpdateWaiting(log)
  const update = await screen.findByRole('button', { name: 'Update' })
  vi.spyOn(shelf, 'write').mockImplementation(async ([key]) => void log.push(key))
  await user.click(update)
  await vi.waitUntil(() => log.length > 1)
  expect(log).toEqual([KEYS.autosave, 'SKIP_WAITING'])
})

test('an update that would lose the run is refused, with the reason', async () => {
  const log: string[] = []
  const write = () => Promise.reject(new DOMException('', 'QuotaExceededError'))
  await openRun(defended, { shelf: { ...openSaveShelf(), write } })
  await withUpdateWaiting(log)
  await user.click(await screen.findByRole('button', { name: 'Update' }))
  expect(await screen.findByText(/^Not updated: the browser could not store/)).toBeVisible()
  expect(screen.getByText(/storage is full/)).toBeVisible()
  expect(log).toEqual([])
})

test("Settings passes on the browser's offer to install, once", async () => {
  const prompt = vi.fn(() => Promise.resolve())
  fireEvent(window, Object.assign(new Event('beforeinstallprompt'), { prompt }))
  await openApp()
  await press('Settings')
  await user.click(await screen.findByRole('button', { name: 'Install the game' }))
  expect(prompt).toHaveBeenCalledOnce()
  expect(screen.queryByRole('button', { name: 'Install the game' })).toBeNull()
})
