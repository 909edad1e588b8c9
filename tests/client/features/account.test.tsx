import { act, screen, waitFor } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import type { AccountStatus } from '../../../src/api/accounts'
// Loaded with the test's file, so that no wait on the screen is a wait for the compiler.
import '../../../src/client/features/account/SignInScreen'
import { credentials, followAccount, guest, keepName } from '../../../src/client/features/online/guest'
import { ONLINE_VERSION } from '../../../src/match/protocol'
import { address } from '../support/app'
import { downloadedBy } from '../support/downloads'
import { button, dialog, press, user } from '../support/player'
import { heading, visit } from './online/site'

const TOKEN = '0123456789abcdef0123456789abcdef'
const email = 'hana@example.org'
const GUEST: AccountStatus = { mail: true, attached: false, seats: [] }
const HANA: AccountStatus = { ...GUEST, account: { name: 'Hana', email }, attached: true }

const refused = (code: string, details = {}) => ({ refusal: { code, ...details } })
const alert = async () => (await screen.findByRole('alert')).textContent
const retype = async (label: string, text: string) => {
  const field = await screen.findByLabelText(label)
  await user.clear(field)
  await user.paste(text)
}

/** Gives each request the answer that is set for it. One that is a status holds from then on. */
function serve(status: AccountStatus, answers: Record<string, object> = {}) {
  const sent: [string, unknown][] = []
  const server = { status, answers, sent }
  vi.stubGlobal('fetch', async (path: string, { method = 'GET', body }: { method?: string; body?: string }) => {
    const request = `${method} ${path}`
    if (request === 'GET api/online') return Response.json({ version: ONLINE_VERSION, origins: [] })
    if (body) sent.push([request, JSON.parse(body)])
    const answer = answers[request] ?? server.status
    if ('attached' in answer) server.status = answer as AccountStatus
    return Response.json(answer)
  })
  return server
}

async function openSignedIn(answers: Record<string, object> = {}, status = HANA) {
  const server = serve(status, answers)
  await visit('/online/account')
  await heading('Hana')
  return server
}

test('a guest asks for a link, is told what is wrong, and signs in by pasting it', async () => {
  const { answers, sent } = serve(GUEST, {
    'POST api/account/links': refused('mailFailed'),
    'POST api/account/offer': { email },
    'POST api/account/session': HANA,
  })
  await visit('/online/account')
  await retype('Email', 'hana')
  await press('Get a sign-in link')
  expect(await alert()).toBe('Type a name, so that the others know you.')
  await retype('Your name', 'Hana')
  await press('Get a sign-in link')
  expect(await alert()).toMatch(/^That is not an email address/)
  await retype('Email', ' Hana@Example.org')
  await press('Get a sign-in link')
  await screen.findByText(/^The server could not send the mail/)
  expect(sent).toEqual([['POST api/account/links', { email, name: 'Hana', language: 'en' }]])

  answers['POST api/account/links'] = { email, mail: true }
  await press('Get a sign-in link')
  await heading('Check your mail')
  await retype('Open the link, or paste it here', `http://localhost/#/sign-in/${TOKEN.slice(1)}`)
  await press('Next')
  expect(await alert()).toMatch(/^There is no sign-in link in that/)
  await retype('Open the link, or paste it here', `http://localhost/#/sign-in/${TOKEN} `)
  await press('Next')

  await screen.findByText(email)
  expect(sent.map(([request]) => request)).not.toContain('POST api/account/session')
  await press('Sign in')
  await heading('Hana')
  expect(sent.at(-1)).toEqual(['POST api/account/session', { token: TOKEN, withAsker: false }])
  expect(address()).toBe('/online/account')
})

test('without mail the page says where the link is, and notices a sign-in in another tab', async () => {
  const server = serve({ ...GUEST, mail: false }, { 'POST api/account/links': { email, mail: false } })
  keepName('Hana')
  await visit('/online/account')
  await screen.findByText(/^This server sends no mail/)
  await retype('Email', email)
  await press('Get a sign-in link')
  await heading("The link is in the server's log")

  server.status = HANA
  localStorage.setItem('tanabata.guest', JSON.stringify({ ...guest(), signedIn: true }))
  act(() => void dispatchEvent(new StorageEvent('storage')))
  await heading('Hana')
})

test.each([
  ['It was me: sign in and add them', true],
  ['Sign in without them', false],
])("another browser's link offers its guest: %s", async (choice, withAsker) => {
  const { sent } = serve(GUEST, {
    'POST api/account/offer': { email, asker: '<i>Kai' },
    'POST api/account/session': HANA,
  })
  await visit(`/sign-in/${TOKEN}`)
  await screen.findByText(/^The guest “<i>Kai” asked for this link in another browser/)
  await press(choice)
  await heading('Hana')
  expect(sent.at(-1)).toEqual(['POST api/account/session', { token: TOKEN, withAsker }])
})

test.each([
  [TOKEN, 'linkUsed', 'This link has been used'],
  [TOKEN, 'linkExpired', 'This link has expired'],
  [`${TOKEN.slice(9)}%`, 'notAsked', 'This link does not work'],
])('a dead link says why, and leads to a new one: %s %s', async (token, code, title) => {
  serve(GUEST, { 'POST api/account/offer': refused(code) })
  await visit(`/sign-in/${token}`)
  await heading(title)
  await press('Get a new link')
  await heading('Sign in or make an account')
})

test('a link that could not be checked can be tried again', async () => {
  vi.stubGlobal('fetch', async () => new Response('Bad gateway', { status: 502 }))
  await visit(`/sign-in/${TOKEN}`)
  await heading('The link could not be checked')
  serve(GUEST, { 'POST api/account/offer': { email } })
  await press('Try again')
  await screen.findByText(email)
})

test("the account's name and seats reach another device, and a new name goes back", async () => {
  followAccount({ ...HANA, account: { name: 'Old name', email } })
  const invitation = { code: 'ABCDEF', mode: 'coop', stage: 'build', creator: 'Hana', seatsTaken: 2 }
  const { sent } = serve(
    { ...HANA, seats: ['ABCDEF'] },
    { 'GET api/matches/ABCDEF': invitation, 'POST api/matches': refused('serverFull') },
  )
  await visit('/online')
  await screen.findByRole('button', { name: /^Back to the match/ })
  expect(screen.getByLabelText('Your name')).toHaveValue('Hana')
  await retype('Your name', 'Vega')
  await press('Create a lobby')
  await alert()
  expect(sent[0]).toEqual(['POST api/account/name', { name: 'Vega' }])
})

test('a player renames the account, downloads their data, and signs out into a new guest', async () => {
  const data = { format: 'tanabata-player-data', online: { matches: [] } }
  const { sent } = await openSignedIn({
    'POST api/account/name': { ...HANA, account: { name: 'Vega', email } },
    'GET api/account/export': data,
    'DELETE api/account/session': GUEST,
  })
  const { secret } = credentials()
  await retype('Your name', ' Vega')
  await press('Save')
  await heading('Vega')

  const file = await downloadedBy(() => press('Download my data'))
  expect([file.name, JSON.parse(file.text)]).toEqual(['tanabata-my-data.json', data])

  await press('Sign out')
  await screen.findByText('You have signed out, and play as a guest.')
  expect(sent.at(-1)).toEqual(['DELETE api/account/session', { everywhere: false }])
  expect(guest()).toMatchObject({ name: '', signedIn: false, seats: [] })
  expect(guest().secret).not.toBe(secret)
})

test("this browser's own guest is offered to the account", async () => {
  keepName('Kai')
  await openSignedIn({ 'POST api/account/guest': HANA }, { ...HANA, attached: false })
  await screen.findByText(/as the guest “Kai” are not in your account/)
  await press('They are mine: add them')
  await waitFor(() => expect(screen.queryByText(/as the guest “Kai”/)).toBeNull())
})

test('a guest who was never attached is back after the sign-out', () => {
  keepName('Kai')
  const { secret } = credentials()
  followAccount({ ...HANA, attached: false, seats: ['ABCDEF'] })
  followAccount({ ...GUEST, seats: ['GHJKMN'] })
  expect(guest()).toMatchObject({ secret, name: 'Kai', seats: [{ code: 'GHJKMN' }] })
})

test('deletion asks first, and names the match that holds it up', async () => {
  const { answers, sent } = await openSignedIn({
    'DELETE api/account': refused('stillSeated', { matches: ['ABCDEF'] }),
  })
  const { secret } = credentials()
  await press('Delete my account')
  expect(dialog('Delete your account?')).toHaveTextContent(email)
  expect(button('Cancel')).toHaveFocus()
  expect(sent).toEqual([])
  await press('Delete for good')
  expect(await alert()).toMatch(/^You still have a seat in ABC.DEF\./)

  answers['DELETE api/account'] = GUEST
  await press('Delete my account')
  await press('Delete for good')
  await screen.findByText(/^Your account has been deleted/)
  expect(sent.at(-1)).toEqual(['DELETE api/account', { email }])
  expect(guest().secret).not.toBe(secret)
})
