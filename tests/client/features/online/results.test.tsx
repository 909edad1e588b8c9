import { render, screen, within } from '@testing-library/react'
import { I18nextProvider } from 'react-i18next'
import { expect, test } from 'vitest'
import { Results } from '../../../../src/client/features/online/results/Results'
import type { Language } from '../../../../src/client/platform/i18n'
import { required } from '../../../../src/lib/required'
import { finalise } from '../../../../src/match/endings'
import type { MatchResult, Report } from '../../../../src/match/report'
import { aLobby, aMatch, type TestMatch } from '../../../support/aMatch'
import { address } from '../../support/app'
import { fact, press } from '../../support/player'
import { gameTexts } from '../../support/texts'

const resultOf = ({ match }: TestMatch): MatchResult => required(match.result)
const surrender = { type: 'surrender' } as const
const report = (name: string) => screen.getByRole('region', { name: `Report: ${name}` })
const podium = () => within(screen.getByRole('list', { name: 'Players' })).getAllByRole('button')

async function show(result: MatchResult, seat: number, language: Language = 'en'): Promise<HTMLElement> {
  const i18n = await gameTexts(language)
  await i18n.loadNamespaces('online')
  render(
    <I18nextProvider i18n={i18n}>
      <Results result={result} seat={seat} />
    </I18nextProvider>,
  )
  return screen.getByRole('dialog')
}

test("it names the winner and the places, and opens on the player's own report", async () => {
  const game = aMatch('survivor', 3).pass(5000).ask(2, surrender).ask(0, surrender)
  const results = await show(resultOf(game), 2)
  expect(screen.getByRole('heading', { name: 'Hikoboshi wins!' })).toBeVisible()
  expect(podium().map(({ textContent }) => textContent)).toEqual([
    'Hikoboshi  1st place',
    'Orihime  2nd place',
    'Magpie (you) 3rd place',
  ])
  expect(report('Magpie')).toHaveTextContent('Defeat · 3rd placeSurrendered in wave 1, at 0:05.')
  expect(results).toHaveTextContent(game.match.keyHash)

  await press(/^Hikoboshi/)
  expect(report('Hikoboshi')).toHaveTextContent('Victory · 1st place')
  await press('New match')
  expect(address()).toBe('/online')
})

test('those who fall in one tick share a place', async () => {
  const game = aMatch('survivor', 2).player(0, { health: 1 }).player(1, { health: 1 }).skip(0, 1).fight()
  await show(resultOf(game), 0)
  expect(screen.getByRole('heading', { name: 'A draw!' })).toBeVisible()
  for (const step of podium()) expect(step).toHaveTextContent('1st place, shared')
  expect(report('Orihime')).toHaveTextContent(
    /The shrine fell in wave 1, at \d:\d\d\. The battle had run for \d:\d\d\./,
  )
})

test('a report has every figure, and marks a shared purse', async () => {
  const result = resultOf(aMatch('coop', 1).ask(0, surrender))
  const ruby = { kind: 'TA', quality: 3, stars: 2, damage: 9000, kills: 31 } as const
  const figures: Partial<Report> = {
    ...{ damage: 12_345.6, kills: 40, wavesCleared: 50, health: 17, leaks: 6, level: 4, stones: 250 },
    campaignCleared: true,
    mvp: ruby,
    towers: [ruby, { ...ruby, quality: 1 }, ruby, { ...ruby, kind: 'MINER' }],
    economy: { shared: true, earned: 1500, spent: 200, left: 900 },
  }
  await show({ ...result, reports: [{ ...required(result.reports[0]), ...figures }] }, 0)
  const own = report('Orihime')
  const labels = ['Damage', 'Kills', 'Waves cleared', 'Health', 'Let through', 'Level', 'Stones']
  expect(labels.flatMap((label) => fact(label, own))).toEqual(['12,346', '40', '50', '17', '6', '4', '250'])
  const sums = ['The team earned', 'This player spent', 'The team has left']
  expect(sums.flatMap((label) => fact(label, own))).toEqual(['1,500', '200', '900'])
  expect(own).toHaveTextContent('Gold: a shared purse')
  expect(own).toHaveTextContent('The whole campaign is cleared!')
  expect(own).toHaveTextContent('Most valuable towerRuby III2Damage: 9,000 · kills: 31')
  const towers = within(own).getAllByRole('listitem')
  expect(towers.map(({ textContent }) => textContent.trim())).toEqual(
    ['Ruby III', 'Ruby I', 'Ruby III', 'Miner'].map((name) => `${name} Damage: 9,000 · kills: 31`),
  )
})

test.each([
  ['coop', 'won', 'Общая победа!'],
  ['coop', 'lost', 'Фонари погасли'],
  ['survivor', 'limit', 'Ночь кончилась раньше'],
  ['survivor', 'abandoned', 'Матч брошен'],
  ['survivor', 'fault', 'Матч прерван сбоем'],
] as const)('%s may end as %s, with no places', async (mode, ending, title) => {
  const game = aMatch(mode, 2)
  const results = await show(resultOf(game.take(finalise(game.match, ending))), 0, 'ru')
  expect(screen.getByRole('heading', { name: title })).toBeVisible()
  expect(results).not.toHaveTextContent('место')
})

test("a winner's name stays text", async () => {
  const name = '<img src=x onerror=>'
  const game = aLobby('survivor', 1).join(name)
  for (const seat of [0, 1]) game.ask(seat, { type: 'setReady', ready: true })
  await show(resultOf(game.ask(0, { type: 'start' }).ask(0, surrender)), 0)
  expect(screen.getByRole('heading', { name: `${name} wins!` })).toBeVisible()
  expect(document.querySelector('img')).toBeNull()
})
