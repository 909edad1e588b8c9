import { screen, within } from '@testing-library/react'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import type { Board, BoardRow } from '../../../src/api/daily'
import { barTo } from '../../../src/client/features/daily/entering'
// Loaded with the test's file, so that no wait on the screen is a wait for the compiler.
import '../../../src/client/features/daily/PastEntry'
import { keepName } from '../../../src/client/features/online/guest'
import { ONLINE_VERSION } from '../../../src/match/protocol'
import type { Recording } from '../../../src/rules/recording'
import { playReplay } from '../../../src/rules/replay'
import { encodeSave } from '../../../src/save/saveFile'
import { aDailyRun, DAY, givingUpAfter, NOON } from '../../support/dailyRuns'
import { address, reload } from '../support/app'
import { pass } from '../support/frames'
import { button, press, user } from '../support/player'
import { visit } from './online/site'

const { run, replay } = aDailyRun(givingUpAfter(1))
const score = 1000 + run.player.totals.kills
const points = score.toLocaleString('en')

const row = (place: number, name: string, score: number): BoardRow => ({ place, name, score, waves: 1, health: 0 })
const winner = { ...row(1, '<b>Bob</b>', 30_800), waves: 20, health: 100 }
const aBoard = (changes: Partial<Board> = {}): Board => ({
  day: DAY,
  today: DAY,
  players: 1,
  top: [winner],
  ...changes,
})
const placed = aBoard({ players: 41, own: row(37, 'Ann', score) })

/** Answers by method and path, as in `GET api/daily`. Anything else is a missing file. */
function site(answers: Record<string, object>, isGameServer = true) {
  const info = isGameServer ? { 'GET api/online': { version: ONLINE_VERSION, origins: [] } } : {}
  const fetch = vi.fn(async (path: string, { method = 'GET' }: RequestInit) => {
    const answer = { ...info, ...answers }[`${method} ${path}`]
    return answer ? Response.json(answer) : new Response('Not found', { status: 404 })
  })
  vi.stubGlobal('fetch', fetch)
  return fetch
}

const daily = () => screen.findByRole('region', { name: 'Daily leaderboard' })
const rows = async () =>
  within(await within(await daily()).findByRole('table'))
    .getAllByRole('row')
    .slice(1)
    .map((line) => [...line.children].map((cell) => cell.textContent.trim()).join('|'))

/** Opens the Daily just before its last wave, and lets that be lost. */
async function finish(changes: Partial<Recording> = {}) {
  const { commands, waves } = replay.recording
  const before = playReplay({
    ...replay,
    recording: { ...replay.recording, commands: commands.slice(0, -1), waves: waves.slice(0, -1) },
  })
  if (!('run' in before)) throw new Error('The run is of other rules')
  const recording = { ...replay.recording, commands: commands.slice(0, -1), waves: before.waves, ...changes }
  const save = encodeSave({ id: 'daily', run: before.run, roundStart: before.run, recording, tick: 0 })
  await visit('/saves')
  await user.upload(await screen.findByLabelText(/^Import/), new File([save], 'save.json'))
  await user.click(await screen.findByRole('button', { name: 'Start wave 2' }))
  pass(90)
  return daily()
}

beforeEach(() => void vi.setSystemTime(NOON))

describe('the board', () => {
  test("shows the top and the player's own place, turns to an earlier day, and leads to today's Daily", async () => {
    const earlier = aBoard({ day: '2026-07-04', top: [], players: 0, later: DAY })
    site({ 'GET api/daily': { ...placed, earlier: earlier.day }, 'GET api/daily/2026-07-04': earlier })
    await visit('/online/rankings')
    expect(await rows()).toEqual(['1|<b>Bob</b>|20|30,800', `37|Ann you|1|${points}`])
    expect(await daily()).toHaveTextContent('41 players')
    expect(button('Later day')).toHaveAttribute('aria-disabled', 'true')

    await press('Earlier day')
    expect(await screen.findByText('July 4, 2026')).toBeVisible()
    expect(screen.getByText(/^Nobody has sent a run/)).toBeVisible()
    expect(button('Earlier day')).toHaveFocus()

    await press("Play today's Daily")
    expect(address()).toBe(`/play/daily/normal/daily-${DAY}`)
  })

  test('is reached from New game, and asks again after a failure', async () => {
    const fetch = site({ 'GET api/daily': { refusal: { code: 'notSaved' } } })
    await visit('/new')
    await user.click(screen.getByRole('radio', { name: 'Daily' }))
    const link = await screen.findByRole('button', { name: 'Daily leaderboard' })
    expect(fetch).not.toHaveBeenCalled()
    await user.click(link)
    await within(await daily()).findByRole('alert')

    site({ 'GET api/daily': aBoard() })
    await press('Try again', await daily())
    expect(await rows()).toHaveLength(1)
  })
})

describe('the end of a Daily', () => {
  test('sends nothing until asked, wants a name, and then shows the place', async () => {
    const fetch = site({ 'POST api/daily': { score, board: placed } })
    const entry = await finish()
    expect(entry).toHaveTextContent(`${points} points`)
    await press('Send my run')
    expect(within(entry).getByRole('alert')).toBeVisible()
    expect(fetch).not.toHaveBeenCalled()

    await user.type(screen.getByLabelText('Your name'), ' Ann {Enter}')
    expect(await screen.findByText('Your place: 37 of 41.')).toBeVisible()
    expect(JSON.parse(String(fetch.mock.lastCall?.[1].body))).toEqual({ name: 'Ann', ...replay })
    expect(await rows()).toHaveLength(2)
    expect(entry).toHaveFocus()
  })

  test("a run that could not be sent goes later, from the profile's history", async () => {
    keepName('Ann')
    vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')))
    const entry = await finish()
    await press('Send my run')
    expect(await within(entry).findByRole('alert')).toHaveTextContent(
      /does not answer.*from the profile's history until/,
    )

    // The first attempt did get through, and a better run has been sent since.
    const best = aBoard({ players: 2, own: row(2, 'Ann', 9000) })
    site({ 'POST api/daily': { refusal: { code: 'dailySentAlready' } }, [`GET api/daily/${DAY}`]: best })
    vi.setSystemTime('2026-07-08T23:59:00Z')
    history.replaceState(null, '', '#/profile/history')
    await reload()
    await user.click(await screen.findByRole('button', { name: 'Enter the leaderboard' }))
    await press('Send my run')
    expect(await screen.findByText('Another run of yours is better, and holds place 2 of 2.')).toBeVisible()
  })

  test('on a static host it says why it is off, and posts nothing', async () => {
    keepName('Ann')
    const fetch = site({}, false)
    const entry = await finish()
    await press('Send my run')
    expect(await within(entry).findByRole('alert')).toHaveTextContent(/^There is no leaderboard here/)
    expect(fetch.mock.calls.map(([path]) => path)).toEqual(['api/online'])
  })

  test('a refusal is put into words, and ends the offer', async () => {
    keepName('Ann')
    site({ 'POST api/daily': { refusal: { code: 'dailyOtherResult', wave: 2 } } })
    const entry = await finish()
    await press('Send my run')
    expect(await within(entry).findByRole('alert')).toHaveTextContent('wave 2 did not end as recorded')
    expect(within(entry).queryByRole('button')).toBeNull()
  })

  test('a rewound run is told that it cannot enter', async () => {
    const entry = await finish({ assisted: true })
    expect(entry).toHaveTextContent('A rewound run cannot enter the leaderboard.')
    expect(within(entry).queryByRole('button')).toBeNull()
  })
})

test.each<[string | undefined, string, Partial<Recording>]>([
  [undefined, '2026-07-08T23:59:59Z', {}],
  ['dailyClosed', '2026-07-09T00:00:00Z', {}],
  ['dailyOtherRules', NOON, { rules: null }],
  ['dailyUnfinished', NOON, { waves: replay.recording.waves.slice(0, 1) }],
  ['dailyNoWaves', NOON, { waves: replay.recording.waves.slice(1) }],
])('the page knows when sending is no use: %s', (code, now, changes) => {
  vi.setSystemTime(now)
  expect(barTo({ ...replay, recording: { ...replay.recording, ...changes } })?.code).toBe(code)
})
