import { act, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { capOf, KEY_GROUPS } from '../../../src/client/features/help/keyTable'
import { address, openApp, openRun } from '../support/app'
import { funded } from '../support/games'
import { dialog, press, user } from '../support/player'

const numbered = (prefix: string, names: Iterable<string | number>): string[] => [...names].map((name) => prefix + name)

const KEYBOARD = [
  ...numbered('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...numbered('Digit', '0123456789'),
  ...numbered('F', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
  ...numbered('Arrow', ['Left', 'Up', 'Right', 'Down']),
  ...'Enter Space Escape Backspace Delete Insert Home End PageUp PageDown Backquote Minus Equal'.split(' '),
  ...'BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'.split(' '),
]

/** The browser's own, a modifier, and the sound's, which works on every screen. */
const NOT_HOTKEYS = ['Tab', 'Shift', 'F8']
/** The match's own tests press it. */
const IN_COOP_ONLY = ['Digit7']

const listed = Object.values(KEY_GROUPS).flatMap((group) => Object.values<readonly string[]>(group).flat())

test('the keys that are listed are those that the game screen binds', async () => {
  await openRun(funded)
  let hotkeys: string[] = []
  // All before the next render, since some of them open a dialog, which turns the others off.
  act(() => {
    hotkeys = KEYBOARD.filter((code) => !dispatchEvent(new KeyboardEvent('keydown', { code, cancelable: true })))
  })
  expect([...new Set(listed)].sort()).toEqual([...hotkeys, ...NOT_HOTKEYS, ...IN_COOP_ONLY].sort())
})

test('the page of keys shows them all, at an address of its own', async () => {
  await openApp()
  await press('How to play')
  await user.click(screen.getByLabelText('Keys'))
  expect(address()).toBe('/help/keys')
  expect([...dialog('How to play').querySelectorAll('kbd')].map((cap) => cap.textContent)).toEqual(listed.map(capOf))
})

test("the rules quote the game's numbers", async () => {
  history.pushState(null, '', '#/help')
  await openApp()
  const manual = dialog('How to play')
  expect(manual).toHaveTextContent('Place 5, keep 2')
  expect(manual).toHaveTextContent('Each gem on the way to ore costs 10% of the damage')
  expect(manual).toHaveTextContent('physical25 − 25 = 0magical25 − 15 = 10pure20 − 0 = 20')
})

test('the pond’s page quotes what a run pays and what the tank holds', async () => {
  history.pushState(null, '', '#/help/pond')
  await openApp()
  expect(dialog('How to play')).toHaveTextContent(/pays 20 for each wave cleared, and ×2.*from 6 slots to 12/)
})

test.each(
  ['en', 'ru'].flatMap((language) =>
    ['rules', 'worlds', 'pond', 'gestures', 'keys'].map((section) => [language, section]),
  ),
)('in %s the page of %s has all of its words', async (language, section) => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue([language])
  history.pushState(null, '', `#/help/${section}`)
  await openApp()
  expect(screen.getByRole('dialog').textContent).not.toMatch(
    /[{}]|undefined|NaN|\b(key|rule|worlds|pond|touch|mouse)\.[a-z]/,
  )
})

test.each(['F1', 'Slash'])('%s opens the manual, which explains the signs on towers', async (code) => {
  await openRun(funded)
  await user.keyboard(`[${code}]`)
  expect(await screen.findByRole('dialog', { name: 'How to play' })).toHaveTextContent(
    /Tick:.*Hammer:.*Pennant:.*Broken link:/,
  )
})
