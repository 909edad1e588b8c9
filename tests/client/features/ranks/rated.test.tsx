import { fireEvent, screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { keepName, keepSeat } from '../../../../src/client/features/online/guest'
import { aRatedLobby } from '../../../support/aRatedMatch'
import { address } from '../../support/app'
import { button, press, user } from '../../support/player'
import { CODE, heading, serve, sitAs, visit } from '../online/site'
import { answer } from './answers'

const ratedSwitch = () => screen.findByRole('switch', { name: 'Rated match' })

test('the switch asks for a rated match, but not in co-op, and a refusal leads to signing in', async () => {
  serve()
  answer({ 'api/rated': { switchedOn: true, signedIn: true }, 'api/matches': { refusal: { code: 'signInFirst' } } })
  const fetched = vi.spyOn(globalThis, 'fetch')
  const askedRated = () => JSON.parse(String(fetched.mock.lastCall[1].body)).rated
  keepName('Vega')
  await visit('/online')
  await user.click(await ratedSwitch())
  await press('Create a lobby')
  await screen.findByRole('alert')
  expect(askedRated()).toBe(true)

  await user.click(screen.getByRole('radio', { name: /^Co-op/ }))
  expect(await ratedSwitch()).not.toBeChecked()
  expect(await ratedSwitch()).toHaveAccessibleDescription('Only last survivor is rated.')
  await press('Create a lobby')
  await screen.findByRole('alert')
  expect(askedRated()).toBeUndefined()
  await press('Sign in')
  expect(address()).toBe('/online/account')
})

test.each([
  [false, 'Switched off on this server.'],
  [true, 'Needs an account.'],
])('switched on: %s. A guest is told "%s"', async (switchedOn, why) => {
  serve()
  answer({ 'api/rated': { switchedOn, signedIn: false } })
  await visit('/online')
  await screen.findByText(why)
  await user.click(await ratedSwitch())
  expect(await ratedSwitch()).not.toBeChecked()
  expect(screen.queryAllByRole('button', { name: 'Sign in' })).toHaveLength(Number(switchedOn))
})

test('an invited guest is asked to sign in, and may join on coming back from that', async () => {
  const invitation = { code: CODE, mode: 'survivor', rated: true, stage: 'lobby', creator: 'Orihime', seatsTaken: 1 }
  const answers = answer({ [`api/matches/${CODE}`]: invitation, 'api/rated': { switchedOn: true, signedIn: false } })
  await visit(`/match/${CODE}`)
  await heading('Orihime invites you')
  expect(screen.getByRole('main')).toHaveTextContent('Leaving does not save you from a loss.')
  expect(button('Sign in')).toBeVisible()
  expect(screen.queryByRole('button', { name: 'Join the match' })).toBeNull()

  answers['api/rated'] = { switchedOn: true, signedIn: true }
  fireEvent(document, new Event('visibilitychange'))
  await screen.findByRole('button', { name: 'Join the match' })
})

test('one who is refused at the door is led to sign in', async () => {
  serve(aRatedLobby(1))
  keepName('Vega')
  keepSeat(CODE)
  await visit(`/match/${CODE}`)
  await heading('This match is rated')
  await press('Sign in')
  await waitFor(() => expect(address()).toBe('/online/account'))
})

test('a rated lobby is marked, and offers neither bots nor co-op', async () => {
  const lobby = aRatedLobby(1)
  // The stand-in server knows a player by their name.
  lobby.match = { ...lobby.match, seats: [{ ...lobby.seat(0), player: 'secret of Orihime' }] }
  serve(lobby)
  await sitAs('Orihime')
  expect(screen.getByText('Rated')).toBeVisible()
  expect(screen.getByRole('main')).not.toHaveTextContent(/bot|Co-op/)
  expect(screen.getByRole('group', { name: 'Battle speed' })).toBeVisible()
})
