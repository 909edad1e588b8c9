import { screen, waitFor, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import type { HistoryEntry, Ladder as Standings, Totals } from '../../../../src/api/ranks'
import { HistoryPanel } from '../../../../src/client/features/ranks/HistoryPanel'
import { Ladder } from '../../../../src/client/features/ranks/Ladder'
import { aRatedMatch } from '../../../support/aRatedMatch'
import { dialog, fact, press, user } from '../../support/player'
import { serve, visit } from '../online/site'
import { answer, show, textsOf } from './answers'

const rating = { before: 1000, after: 927 }
const duel: HistoryEntry = {
  ...{ code: 'ABCDEF', seat: 0, endedAt: '2026-07-07T12:00:00Z', mode: 'survivor', kind: 'rated', ending: 'winner' },
  ...{ outcome: 'lost', place: 2, waves: 21, rating, others: [{ seat: 1, name: '<b>Vega', bot: false }] },
}
const abandoned: HistoryEntry = {
  ...{ ...duel, code: 'GGGGGG', mode: 'coop', kind: 'bots', ending: 'abandoned', outcome: 'unfinished' },
  ...{ place: null, waves: 1, rating: null },
  others: [
    { seat: 1, name: '', bot: true },
    { seat: 2, name: '', bot: false },
  ],
}
const rows = async () => textsOf(await screen.findAllByRole('listitem'))

test('history grows page by page, and a page that fails loses nothing', async () => {
  const answers = answer({
    'api/history': { entries: [duel], next: 'x' },
    'api/history?before=x': { refusal: { code: 'notSaved' } },
  })
  await show(<HistoryPanel />)
  const first = expect.stringMatching(/^Defeat Rated Last survivor · against <b>Vega 21 waves · Jul .* −73 927$/)
  expect(await rows()).toEqual([first])
  await press('Earlier matches')
  await screen.findByRole('alert')
  answers['api/history?before=x'] = { entries: [abandoned], next: null }
  await press('Try again')
  const second = expect.stringMatching(/^Abandoned Co-op · with Bot Tanuki, Deleted player 1 wave · Jul/)
  await waitFor(async () => expect(await rows()).toEqual([first, second]))
  expect(screen.queryByRole('button', { name: 'Earlier matches' })).toBeNull()
})

test.each([
  ['Escape', () => user.keyboard('{Escape}')],
  ['Back', async () => history.back()],
])('a past match opens on my report and rating, and %s closes it to the list', async (_, close) => {
  const { result } = aRatedMatch(2).ask(0, { type: 'surrender' }).match
  serve()
  answer({ 'api/history': { entries: [duel], next: null }, 'api/history/ABCDEF': { seat: 0, result, rating } })
  await visit('/online/history')
  await user.click(await screen.findByRole('button', { name: /^Defeat/ }))
  await screen.findByRole('region', { name: 'Report: Orihime' })
  expect(within(dialog('Results')).getByRole('status')).toHaveTextContent('Rating: 1000 → 927 −73')
  await close()
  await waitFor(() => expect(screen.queryByRole('dialog', { name: 'Results' })).toBeNull())
  expect(await rows()).toHaveLength(1)
})

test('with no matches, both views say so', async () => {
  answer({ 'api/history': { entries: [], next: null }, 'api/statistics': { seasons: [], totals: [] } })
  await show(<HistoryPanel />, 'ru')
  await screen.findByText(/^Матчей пока нет/)
  await user.click(screen.getByRole('radio', { name: 'Статистика' }))
  await screen.findByText(/^Матчей пока нет/)
})

test('an undecided match lowers no win rate, a shared purse is not earned, and a season can be chosen', async () => {
  const duels: Totals = {
    ...{ mode: 'survivor', profile: 'a', size: 2, kind: 'rated', matches: 5, won: 3, drawn: 0, lost: 1, unfinished: 1 },
    ...{ meanPlace: 1.25, mostWaves: 30, seconds: 600, damage: 2_400_000, kills: 900, earned: 1500, spent: 200 },
  }
  const coop: Totals = { ...duels, mode: 'coop', size: 3, kind: 'bots', meanPlace: null, earned: null }
  const seasons = ['2026-Q3', '2026-Q2']
  answer({
    'api/history': { entries: [], next: null },
    'api/statistics': { seasons, totals: [duels, coop] },
    'api/statistics?season=2026-Q2': { seasons, totals: [coop] },
  })
  await show(<HistoryPanel />)
  await user.click(screen.getByRole('radio', { name: 'Statistics' }))
  const card = await screen.findByRole('region', { name: 'Last survivor 2 players Rated' })
  expect(textsOf(within(card).getAllByRole('listitem'))).toEqual(['3 wins', '1 loss', '1 undecided'])
  const labels = ['Win rate', 'Damage', 'Gold earned', 'Minutes played']
  expect(labels.flatMap((label) => fact(label, card))).toEqual(['75%', '2.4M', '1,500', '10'])

  await user.selectOptions(screen.getByLabelText('Season'), 'April–June 2026')
  await waitFor(() => expect(card).not.toBeInTheDocument())
  const team = screen.getByRole('region', { name: 'Co-op 3 players · with bots' })
  expect(team).not.toHaveTextContent(/Gold earned|Average place/)
  expect(screen.getByLabelText('Season')).toHaveFocus()
})

const empty: Standings = {
  access: { switchedOn: true, signedIn: true },
  ...{ season: '2026-Q3', seasons: ['2026-Q3', '2026-Q2'], players: 0, rungs: [] },
}

test('the ladder shows the top ten and my own place, then more, then another season', async () => {
  const rung = (place: number) => ({ place, name: `P${place}`, points: 2000 - place, matches: 9, wins: 4, own: false })
  const rungs = [...Array.from({ length: 12 }, (_, index) => rung(index + 1)), { ...rung(77), own: true }]
  answer({
    'api/ladder': { ...empty, players: 1200, rungs },
    'api/ladder?season=2026-Q2': { ...empty, season: '2026-Q2' },
  })
  await show(<Ladder />)
  await screen.findByText('Your place: 77 of 1,200 · rating 1923')
  const names = () => textsOf(screen.getAllByRole('rowheader'))
  expect(names().slice(9)).toEqual(['P10', 'P77 (you)'])
  await press('Show more')
  expect(names().slice(9)).toEqual(['P10', 'P11', 'P12', 'P77 (you)'])
  await user.selectOptions(screen.getByLabelText('Season'), 'April–June 2026')
  await screen.findByText('Nobody has a rating in this season.')
})

test.each([
  [false, true, "The server's owner has not switched rated matches on."],
  [true, false, 'Rated matches are for players with an account.'],
  [true, true, 'Finish a rated match to take a place here.'],
])('switched on: %s, signed in: %s. %s', async (switchedOn, signedIn, text) => {
  answer({ 'api/ladder': { ...empty, access: { switchedOn, signedIn } } })
  await show(<Ladder />)
  await screen.findByText(text)
  expect(screen.queryAllByRole('button', { name: 'Sign in' })).toHaveLength(signedIn ? 0 : 1)
})
