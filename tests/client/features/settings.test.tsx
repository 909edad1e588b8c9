import { act, fireEvent, screen } from '@testing-library/react'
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
  await user.click(screen.getByLabelText('Low'))
  await user.click(screen.getByLabelText('Flat'))
  expect(scene()).toMatchObject({ graphics: 'low', projection: 'orthographic' })
})

test('settings come under headings, with the rare ones last', async () => {
  await openRun(defended)
  await openSettings()
  const settings = dialog('Settings')
  expect([...settings.querySelectorAll('h3')].map((heading) => heading.textContent)).toEqual([
    'Audio',
    'Display',
    'Other',
  ])
  expect(settings).toHaveTextContent(/Other.*View of the board.*Debug overlay/)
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
    sound: 'on',
    music: 50,
    effects: 70,
    vibration: 'on',
    reel: 'plain',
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

test('automatic graphics step down while frames are slow, and a choice overrides them', async () => {
  await openRun(defended)
  const levels = [1, 2, 3, 4].map(() => {
    const { graphics, onTooSlow } = scene()
    act(() => onTooSlow?.())
    return graphics
  })
  expect(levels).toEqual(['high', 'medium', 'low', 'low'])

  await openSettings()
  expect(dialog('Settings')).toHaveTextContent('Now: Low.')
  await user.click(screen.getByLabelText('High'))
  expect(scene().graphics).toBe('high')
  expect(scene().onTooSlow).toBeUndefined()
})

test.each([
  ['auto', true, true],
  ['auto', false, false],
  ['full', true, false],
  ['reduced', false, true],
])('with motion %s and a device that asks for less: %s, calm is %s', async (motion, matches, calm) => {
  localStorage.setItem('tanabata.settings', JSON.stringify({ motion }))
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches }))
  await openRun(defended)
  expect(scene().calm).toBe(calm)
  expect(document.documentElement.dataset.motion).toBe(motion)
})

test('the interface size and the volumes outlast a reload', async () => {
  await openApp()
  await press('Settings')
  await user.click(screen.getByLabelText('130%'))
  fireEvent.change(screen.getByRole('slider', { name: 'Music' }), { target: { value: 15 } })
  document.documentElement.removeAttribute('style')
  await reload()
  expect(document.documentElement.style.getPropertyValue('--scale')).toBe('1.3')
  expect(state().settings).toMatchObject({ music: 15, effects: 70 })
})
