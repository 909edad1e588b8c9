import { act, screen, waitFor } from '@testing-library/react'
import { expect, test } from 'vitest'
import { hasSeatIn } from '../../../../src/client/features/online/guest'
import { aLobby } from '../../../support/aMatch'
import { address } from '../../support/app'
import { button, dialog, press, user } from '../../support/player'
import { CODE, heading, seats, serve, sitAs } from './site'

const start = () => button('Start the match')
const choose = (name: string) => user.click(screen.getByRole('radio', { name }))
const link = () => screen.getByLabelText('Invitation link')

test("Start says what it waits for, and is the creator's own word", async () => {
  const { game } = serve(aLobby('survivor', 1))
  await sitAs('Orihime')
  expect(start()).toHaveAccessibleDescription('A rival is needed: invite a friend or add a bot.')
  act(() => void game.join('Vega').join('Altair').pass(0))
  expect(start()).toHaveAccessibleDescription('Waiting for Vega and Altair to be ready.')

  game.present.delete(2)
  act(() => void game.ask(1, { type: 'setReady', ready: true }).ask(2, { type: 'setReady', ready: true }))
  expect(start()).toHaveAccessibleDescription('Waiting for Altair to reconnect.')
  expect(seats().slice(1, 3)).toEqual(['Vega Ready', 'Altair Offline'])
  await user.click(start())
  expect(game.seat(0).acked).toBe(0)

  await press('Remove Altair')
  await press('Remove', dialog('Remove this player?'))
  await waitFor(() => expect(start()).toHaveAccessibleDescription('All set. Start when you like.'))
  await user.click(start())
  await screen.findByLabelText('island')
  expect(game.match.stage).toBe('build')
})

test('the creator adds and removes bots, and each seat has a mark of its own', async () => {
  serve(aLobby('survivor', 1))
  await sitAs('Orihime')
  for (const bot of ['Bot Tanuki', 'Bot Kappa', 'Bot Tengu']) {
    await press('Add a bot')
    await screen.findByText(bot)
  }
  const marks = [...document.querySelectorAll<HTMLElement>('[data-mark]')].map(({ dataset }) => dataset.mark)
  expect(new Set(marks).size).toBe(4)
  await press('Remove Bot Kappa')
  await waitFor(() => expect(seats().slice(1)).toEqual(['Bot Tanuki Ready', 'Free seatAdd a bot', 'Bot Tengu Ready']))
})

test('a second choice made before the first is answered keeps the first', async () => {
  const server = serve(aLobby('survivor', 1))
  await sitAs('Orihime')
  server.wire = 'mute'
  await choose('Co-op')
  await choose('4×')
  expect(server.game.match.setup).toMatchObject({ mode: 'coop', speed: 4 })
  expect(screen.getByRole('list', { name: 'Rules' })).toHaveTextContent('Hold out for 50 waves')
})

test('a guest gets ready, changes their name and leaves, but sets nothing up', async () => {
  const { game } = serve(aLobby('survivor', 2))
  await sitAs('Hikoboshi')
  expect(screen.queryByRole('radio')).toBeNull()
  expect(screen.queryByRole('button', { name: /Start|Remove|bot/ })).toBeNull()
  expect(screen.getByRole('main')).toHaveTextContent(game.match.keyHash)

  await press("I'm ready")
  await screen.findByText('All set. Waiting for the host to start.')
  await press('Change your name')
  await user.type(screen.getByLabelText('Your name'), ' II{Enter}')
  expect(game.seat(1)).toMatchObject({ name: 'Hikoboshi II', ready: true })

  await press('Leave the lobby')
  await waitFor(() => expect(address()).toBe('/online'))
  expect([game.match.seats.length, hasSeatIn(CODE)]).toEqual([1, false])
})

test('the creator closes the lobby after a question', async () => {
  const { game } = serve(aLobby('survivor', 2))
  await sitAs('Orihime')
  await press('Close the lobby')
  await press('Close the lobby', dialog('Close the lobby?'))
  await waitFor(() => expect(address()).toBe('/online'))
  expect(game.match.stage).toBe('closed')
})

test.each([
  ['You were removed', { type: 'removeSeat', seat: 1 }],
  ['The lobby is closed', { type: 'close' }],
] as const)('a guest is told "%s"', async (title, action) => {
  const { game } = serve(aLobby('survivor', 2))
  await sitAs('Hikoboshi')
  act(() => void game.ask(0, action))
  await heading(title)
  expect(hasSeatIn(CODE)).toBe(false)
})

test('a seat that another tab has taken can be taken back', async () => {
  const server = serve(aLobby('survivor', 2))
  await sitAs('Hikoboshi')
  act(() => server.send({ type: 'dismissed', refusal: { code: 'seatTaken' } }))
  await heading('Open in another tab')
  await press('Play here instead')
  await waitFor(() => expect(seats()[1]).toBe('Hikoboshi (you)Not ready'))
})

test('a lost connection and a refusal are shown, and the network coming back mends the first', async () => {
  const server = serve(aLobby('coop', 1))
  await sitAs('Orihime')
  act(() => server.send({ type: 'refused', refusal: { code: 'notSaved' } }))
  expect(start()).toHaveAccessibleDescription(/could not save/)
  act(() => server.drop())
  expect(start()).toHaveAccessibleDescription(/^Connection lost/)
  await act(async () => dispatchEvent(new Event('online')))
  expect(start()).toHaveAccessibleDescription('All set. Start when you like.')
})

test('on localhost the link is to an address that friends can reach', async () => {
  serve(aLobby('coop', 1), ['http://192.168.1.5:5173', 'http://10.0.0.2:5173'])
  await sitAs('Orihime')
  const code = await screen.findByRole('img', { name: /^QR code/ })
  const first = code.innerHTML
  expect(link()).toHaveValue(`http://192.168.1.5:5173/#/match/${CODE}`)
  await choose('10.0.0.2')
  expect(code.innerHTML).not.toBe(first)
  await press('Copy the link')
  expect(await navigator.clipboard.readText()).toBe(`http://10.0.0.2:5173/#/match/${CODE}`)
})

test('with no such address it asks for --host, and shows no QR code', async () => {
  serve(aLobby('coop', 1))
  await sitAs('Orihime')
  await screen.findByText('--host')
  expect(screen.queryByRole('img', { name: /^QR code/ })).toBeNull()
})

test.each(['<img src=x onerror=>', '$t(lobby.start)', '{{names}}'])('the name %s stays text', async (name) => {
  serve(aLobby('survivor', 1).join(name))
  await sitAs('Orihime')
  expect(seats()[1]).toBe(`${name} Not ready`)
  expect(start()).toHaveAccessibleDescription(`Waiting for ${name} to be ready.`)
  expect(document.querySelector('img')).toBeNull()
})
