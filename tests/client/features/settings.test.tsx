import { screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { openApp, openRun, reload, state } from '../support/app'
import { defended } from '../support/games'
import { button, click, dialog, press, user } from '../support/player'
import { scene } from '../support/Scene'

async function openSettings(): Promise<void> {
  await press('Menu')
  await press('Settings')
}

test('a language that cannot be downloaded leaves the present one, and says so', async () => {
  vi.doMock('../../../locales/ru/content.json', () => Promise.reject(new Error('Offline')))
  await openApp()
  await press('Settings')
  await user.click(screen.getByLabelText('Русский'))
  expect(await screen.findByText(/^That language could not be loaded/)).toBeVisible()
  expect(dialog('Settings')).toBeVisible()
  vi.doUnmock('../../../locales/ru/content.json')
})

test.each([
  [['de-DE', 'ru-RU', 'en'], 'Новая игра', 'ru'],
  [['en-GB', 'ru'], 'New game', 'en'],
  [['ja'], 'New game', 'en'],
])('a browser that asks for %j gets “%s”', async (languages, text, lang) => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(languages)
  await openApp()
  expect(button(text)).toBeVisible()
  expect(document.documentElement.lang).toBe(lang)
})

test('the language switches live, numbers and all, and outlasts a reload', async () => {
  await openRun(defended)
  click(1, 0)
  await openSettings()
  await user.click(screen.getByLabelText('Русский'))
  expect(await screen.findByText('37,5 = 25 × 1,5 (руда) × 1 (цепь)')).toBeInTheDocument()
  expect(screen.getByText('Поставьте ещё 5 камней')).toBeInTheDocument()
  await reload()
  expect(dialog('Настройки')).toBeVisible()
})

test('graphics and projection reach the scene', async () => {
  await openRun(defended)
  await openSettings()
  await user.click(screen.getByLabelText('Light'))
  await user.click(screen.getByLabelText('Orthographic'))
  expect(scene()).toMatchObject({ graphics: 'low', projection: 'orthographic' })
})

test.each([
  ['{"language":"tlh","graphics":"low"}', 'low'],
  ['{"langu', 'auto'],
])('of the stored settings %s, only what is unusable falls back', async (stored, graphics) => {
  localStorage.setItem('tanabata.settings', stored)
  await openApp()
  expect(state().settings).toEqual({
    language: 'auto',
    graphics,
    projection: 'perspective',
    motion: 'auto',
    scale: '100',
    music: 50,
    effects: 70,
    vibration: 'on',
  })
})

test('a setting that cannot be stored still applies, and the player is told', async () => {
  await openRun(defended)
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'SecurityError')
  })
  await user.keyboard('p')
  expect(scene().projection).toBe('orthographic')
  expect(screen.getByText(/^The browser would not store the settings/)).toBeVisible()
})
