import { screen, waitFor, within } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { Results } from '../../../../src/client/features/online/results/Results'
import * as platform from '../../../../src/client/platform/download'
import { finalise } from '../../../../src/match/endings'
import type { Ending, ReportedTower } from '../../../../src/match/report'
import type { Story } from '../../../../src/match/stories'
import { aMatch, type TestMatch } from '../../../support/aMatch'
import { aRatedMatch } from '../../../support/aRatedMatch'
import { button, fact, press } from '../../support/player'
import { answer, show, textsOf } from './answers'

const resultOf = (game: TestMatch, ending: Ending) => finalise(game.match, ending).match.result

test('a tower unfolds into its stones and who placed them, and support is credited', async () => {
  const stone = (quality: number, seat: number): Story => ({ how: 'placed', kind: 'TA', quality, wave: 4, seat })
  const lowered: Story = { ...stone(2, 0), how: 'downgraded', from: [stone(4, 0)] }
  const story: Story = { ...stone(3, 0), how: 'merged', wave: 6, from: [lowered, stone(2, 1)] }
  const ruby: ReportedTower = { kind: 'TA', quality: 3, stars: 0, damage: 500, kills: 2, story }
  const idle = { ...ruby, quality: 1, damage: 0, story: stone(1, 0) }
  const helper = { ...idle, quality: 2, story: { ...stone(2, 0), added: 1200.4, held: 7.5 } }
  const result = resultOf(aMatch('coop', 2), 'won')
  const [own, mate] = result.reports
  const towers = [ruby, idle, idle, idle, idle, helper]
  const reports = [{ ...own, towers, support: { added: 1200.4, held: 7.5 }, ingredientsGiven: 3 }, mate]
  await show(<Results result={{ ...result, reports }} seat={0} />)

  const report = screen.getByRole('region', { name: 'Report: Orihime' })
  const labels = ['Damage added to other towers', 'Seconds that enemies lost', "Stones in teammates' towers"]
  expect(labels.flatMap((label) => fact(label, report))).toEqual(['1,200', '8', '3'])
  const rows = () => textsOf(within(report).getAllByRole('button', { name: /^Ruby/ }))
  expect(rows()).toEqual([
    'Ruby II +1,200 damage for others · Held enemies up for 7.5 s',
    'Ruby III Damage: 500 · kills: 2',
    ...Array(3).fill('Ruby I'),
  ])
  await press('Show all towers')
  expect(rows()).toHaveLength(6)

  await press(/^Ruby III/)
  const chapters = within(screen.getByRole('list', { name: 'History: Ruby III' })).getAllByRole('listitem')
  expect(textsOf(chapters.map((chapter) => chapter.querySelector('div')))).toEqual([
    'Ruby III Merged in wave 6 Orihime',
    'Ruby II Downgraded in wave 4 Orihime',
    'Ruby IV Placed in wave 4 Orihime',
    'Ruby II Placed in wave 4 Hikoboshi',
  ])
  expect(screen.queryByRole('button', { name: 'Download the match' })).toBeNull()
})

test.each([
  ['limit', { before: 1000, after: 1032 }, 'Rating: 1000 → 1032 +32'],
  ['abandoned', { before: 1000, after: 927 }, 'Rating: 1000 → 927 −73Leaving is rated as a surrender.'],
  ['fault', null, 'The server was at fault, so no rating has changed.'],
] as const)('a rated match that ends as %s says what became of the rating', async (ending, rating, text) => {
  const result = resultOf(aRatedMatch(2), ending)
  answer({ 'api/history/ABCDEF': { seat: 1, result, rating } })
  await show(<Results result={result} seat={1} />)
  await waitFor(() => expect(screen.getByRole('status').textContent).toBe(text))
})

test("a rated match's file is saved under the name that the command has, or the refusal is shown", async () => {
  const result = resultOf(aRatedMatch(2), 'limit')
  const answers = answer({
    'api/history/ABCDEF': { seat: 0, result, rating: null },
    'api/history/ABCDEF/file': { refusal: { code: 'tooOften', most: 20, minutes: 10 } },
  })
  const download = vi.spyOn(platform, 'download').mockReturnValue()
  await show(<Results result={result} seat={0} />)
  expect(screen.getByText('tanabata verify tanabata-ABCDEF.json')).toBeVisible()
  await press('Download the match')
  expect(await screen.findByRole('alert')).toHaveTextContent('the limit is 20 in 10 min')

  const file = { format: 'tanabata-match', key: 'ab', log: [{ draws: [0.1234567890123456] }] }
  answers['api/history/ABCDEF/file'] = file
  await press('Download the match')
  await waitFor(() => expect(button('Download the match')).toHaveAttribute('aria-disabled', 'false'))
  expect(download.mock.calls.map(([name, text]) => [name, JSON.parse(String(text))])).toEqual([
    ['tanabata-ABCDEF.json', file],
  ])
})
