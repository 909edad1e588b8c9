import { screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { guest, keepName, keepSeat } from '../../../../src/client/features/online/guest'
import { aLobby, aMatch } from '../../../support/aMatch'
import { address, reload } from '../../support/app'
import { button, dialog, press, user } from '../../support/player'
import { CODE, heading, seats, serve, visit } from './site'

const nameField = () => screen.findByLabelText('Your name')
const alert = async () => (await screen.findByRole('alert')).textContent

test('the menu leads to a lobby of the chosen mode, once there is a fit name', async () => {
  const { game } = serve()
  await visit('/')
  await press('Online')
  const name = await nameField()
  await press('Create a lobby')
  expect(await alert()).toBe('Type a name, so that the others know you.')
  await user.type(name, 'x'.repeat(21))
  await press('Create a lobby')
  expect(await alert()).toBe('A name may have up to 20 characters.')

  await user.clear(name)
  await user.type(name, '  Vega ')
  await user.click(screen.getByRole('radio', { name: /^Co-op/ }))
  await user.dblClick(button('Create a lobby'))
  await heading('Co-op')
  expect([address(), seats()[0], game.match.seats.length]).toEqual([`/match/${CODE}`, 'Vega (you)Host', 1])
})

test('a wrong code is kept for mending, and a right one leads to its invitation', async () => {
  serve(aLobby('survivor', 1))
  await visit('/online')
  const code = await screen.findByLabelText('Invited? Code or link')
  await user.type(code, 'abc-de{Enter}')
  expect(await alert()).toBe('A code has 6 letters and digits.')
  await user.type(code, 'g{Enter}')
  await screen.findByText(/^This server has no match with that code/)
  expect(screen.getAllByRole('alert')).toHaveLength(1)
  await user.type(code, '{Backspace}f{Enter}')
  await heading('Orihime invites you')
})

test('Enter in the name checks it, then moves on to hosting, or follows a typed code', async () => {
  serve(aLobby('survivor', 1))
  await visit('/online')
  await user.type(await nameField(), '{Enter}')
  expect(await alert()).toBe('Type a name, so that the others know you.')
  await user.type(await nameField(), 'Vega{Enter}')
  expect(button('Create a lobby')).toHaveFocus()
  expect([address(), guest().name]).toEqual(['/online', 'Vega'])

  await user.type(screen.getByLabelText('Invited? Code or link'), CODE)
  await user.type(await nameField(), '{Enter}')
  await heading('Orihime invites you')
})

test('Back leads from an invitation or a lobby to Online, and from there to a title that tells of the seat', async () => {
  serve(aLobby('survivor', 1))
  keepName('Vega')
  await visit('/')
  await press('Online')
  await user.type(await screen.findByLabelText('Invited? Code or link'), `${CODE}{Enter}`)
  await heading('Orihime invites you')
  history.back()
  await user.type(await screen.findByLabelText('Invited? Code or link'), `${CODE}{Enter}`)
  await heading('Orihime invites you')
  await press('Join the match')
  await user.click(await screen.findByRole('button', { name: 'Back, keeping your seat' }))
  await user.click(await screen.findByRole('button', { name: /^Back to the lobby/ }))
  await heading('Last survivor')
  history.back()
  await nameField()
  await press('Close')
  await screen.findByRole('button', { name: 'Online Unfinished match' })
  expect(address()).toBe('/')
})

test('the title asks no server about a seat, and tells of none in a finished match', async () => {
  const fetch = vi.fn()
  vi.stubGlobal('fetch', fetch)
  keepName('"finished":false')
  keepSeat(CODE)
  await visit('/')
  expect(button('Online Unfinished match')).toBeVisible()
  keepSeat(CODE, true)
  await reload()
  expect(button('Online')).toBeVisible()
  expect(fetch).not.toHaveBeenCalled()
})

test('unfinished matches are offered, and one that is gone is forgotten', async () => {
  serve(aLobby('survivor', 2))
  keepName('Hikoboshi')
  keepSeat(CODE)
  keepSeat('GGGGGG')
  await visit('/online')
  await user.click(await screen.findByRole('button', { name: 'Back to the lobby Last survivor · ABC DEF' }))
  await heading('Last survivor')
  expect(guest().seats).toEqual([{ code: CODE, finished: false }])
})

test.each([
  ['a static host', () => new Response('Not found', { status: 404 }), /only hands out the game's files/],
  ['a host that answers all with its page', () => new Response('<!doctype html>'), /only hands out the game's files/],
  ['a proxy with no server', () => new Response('', { status: 502 }), /server does not answer/],
  ['a stopped server', () => Promise.reject(new TypeError()), /server does not answer/],
])('on %s the dialog says why, and how to host', async (_, respond, cause) => {
  vi.stubGlobal('fetch', async () => respond())
  await visit('/online')
  expect(await alert()).toMatch(cause)
  expect(dialog('Play online')).toHaveTextContent('npm start -- --host')
  serve()
  await press('Try again')
  await nameField()
})

test('with no network it says so', async () => {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false)
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError()))
  await visit('/online')
  expect(await alert()).toMatch(/^This device has no network/)
})

test('a slow server is waited for in words', async () => {
  vi.stubGlobal('fetch', () => new Promise(() => undefined))
  await visit('/online')
  await screen.findByText(/may take up to 10 seconds/)
})

test('for another version, the new build is downloaded before it is put in charge', async () => {
  const worker = Object.assign(new EventTarget(), { postMessage: vi.fn() })
  const registration: Record<string, unknown> = { update: vi.fn(async () => (registration.installing = worker)) }
  vi.stubGlobal('fetch', async () => Response.json({ version: '0.0', origins: [] }))
  await visit('/online')
  expect(await alert()).toMatch(/different versions/)
  Object.defineProperty(navigator, 'serviceWorker', {
    configurable: true,
    value: { getRegistration: async () => registration },
  })
  try {
    await press('Reload the game')
    await waitFor(() => expect(registration.update).toHaveBeenCalled())
    expect(button('Downloading the new version…')).toHaveAttribute('aria-disabled', 'true')
    registration.waiting = worker
    worker.dispatchEvent(new Event('statechange'))
    await waitFor(() => expect(worker.postMessage).toHaveBeenCalledWith({ type: 'SKIP_WAITING' }))
  } finally {
    Reflect.deleteProperty(navigator, 'serviceWorker')
  }
})

test('an invitation joins with one press, and a reload asks nothing', async () => {
  serve(aLobby('coop', 1))
  await visit('/match/abc-def')
  await heading('Orihime invites you')
  expect(screen.getByRole('main')).toHaveTextContent('Co-opSeats taken: 1 of 4')
  await user.type(await nameField(), 'Vega')
  await press('Join the match')
  await screen.findByRole('list', { name: 'Seats' })

  await reload()
  await screen.findByRole('list', { name: 'Seats' })
  expect(seats()).toEqual(['Orihime Host', 'Vega (you)Not ready', 'Free seat', 'Free seat'])
})

test.each([
  ['No such match', 'GGGGGG', () => aLobby('coop', 1)],
  ['No such match', 'nonsense', () => aLobby('coop', 1)],
  ['The lobby is full', CODE, () => aLobby('coop', 4)],
  ['Already under way', CODE, () => aMatch('coop', 1)],
  ['The match is over', CODE, () => aMatch('coop', 1).ask(0, { type: 'surrender' })],
  ['The lobby is closed', CODE, () => aLobby('coop', 1).ask(0, { type: 'close' })],
])('an invitation may say "%s"', async (title, code, game) => {
  serve(game())
  await visit(`/match/${code}`)
  await heading(title)
  await press('To the menu')
  await waitFor(() => expect(address()).toBe('/'))
})

test('the last seat may go while a name is being typed', async () => {
  const { game } = serve(aLobby('coop', 3))
  await visit(`/match/${CODE}`)
  await user.type(await nameField(), 'Altair')
  game.ask(0, { type: 'addBot' })
  await press('Join the match')
  await heading('The lobby is full')
  game.ask(0, { type: 'removeSeat', seat: 3 })
  await press('Try again')
  await waitFor(() => expect(seats()[3]).toBe('Altair (you)Not ready'))
})
