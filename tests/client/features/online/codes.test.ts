import { expect, test, vi } from 'vitest'
import {
  credentials,
  forgetSeat,
  guest,
  hasSeatIn,
  isGuestStored,
  keepName,
  keepSeat,
} from '../../../../src/client/features/online/guest'
import { readCode } from '../../../../src/client/features/online/matchCode'
import { refusalText } from '../../../../src/client/features/online/wording'
import { gameTexts } from '../../support/texts'

test.each([
  'K7M3XP',
  ' k7m 3xp ',
  'k7m–3xp',
  '\uFEFFK7M-3XP\r\n',
  'к7м зхр',
  'http://192.168.1.5:5173/#/match/K7M3XP',
  'Come and play! https://example.org/tanabata/?from=chat#/MATCH/k7m3xp/pause.',
])('%j is read as the code', (typed) => expect(readCode(typed)).toBe('K7M3XP'))

test.each([
  [' - ', { problem: 'empty' }],
  ['K7M3X', { problem: 'length' }],
  ['K7M3X0', { problem: 'letter', letter: '0' }],
  ['K7M3Xж', { problem: 'letter', letter: 'Ж' }],
  ['https://example.org/#/play/campaign', { problem: 'link' }],
])('%j is no code', (typed, problem) => expect(readCode(typed)).toEqual(problem))

test('a guest keeps one secret, made without the secure parts of Web Crypto', () => {
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) })
  const { secret } = credentials()
  expect(secret).toMatch(/^[0-9a-f]{32}$/)
  expect(JSON.parse(localStorage.getItem('tanabata.guest') ?? '{}').secret).toBe(secret)
  expect(credentials().secret).toBe(secret)
})

test('a damaged part of a guest does not cost the secret', () => {
  localStorage.setItem('tanabata.guest', JSON.stringify({ secret: 'a'.repeat(32), name: 7, seats: 'none' }))
  expect(guest()).toEqual({ secret: 'a'.repeat(32), name: '', guestName: '', signedIn: false, seats: [] })
})

test('where storage is forbidden, a guest lasts as long as the page', () => {
  const forbid = (): never => {
    throw new DOMException('Forbidden', 'SecurityError')
  }
  const spies = [vi.spyOn(Storage.prototype, 'getItem'), vi.spyOn(Storage.prototype, 'setItem')]
  for (const spy of spies) spy.mockImplementation(forbid)
  const { secret } = credentials()
  keepName('Vega')
  keepSeat('ABCDEF')
  expect([credentials(), hasSeatIn('ABCDEF'), isGuestStored()]).toMatchObject([{ secret, name: 'Vega' }, true, false])

  for (const spy of spies) spy.mockRestore()
  forgetSeat('ABCDEF')
  expect([credentials().secret, hasSeatIn('ABCDEF'), isGuestStored()]).toEqual([secret, false, true])
})

test("a refusal has words, whether it is the match's or the rules'", async () => {
  const i18n = await gameTexts('ru')
  await i18n.loadNamespaces('online')
  expect(refusalText(i18n.t, { code: 'nameTooLong', most: 20 })).toBe('В имени может быть не больше 20 знаков.')
  expect(refusalText(i18n.t, { code: 'occupied' })).toBe(i18n.t('refusal.occupied'))
})
