import { expect, test } from 'vitest'
import { textFaults } from '../../bench/monkey/faults'
import { TEXTS } from '../../bench/monkey/inputs'
import { lossesBetween, type Progress } from '../../bench/monkey/progress'
import { settingsSchema } from '../../src/client/features/settings/settingsSlice'
import { anAngler, PIKE } from '../support/anAngler'

test.each(['hud.noSuchKey', 'Wave {{wave}}', 'NaN%', 'не\u00A0число', 'Gold: undefined', '[object Object]'])(
  'the monkey takes "%s" for a fault',
  (line) => expect(textFaults(`Tanabata\n${line}`)).toEqual([{ kind: 'text', detail: line }]),
)

test.each(['Something went wrong', 'The board cannot be drawn'])('the monkey knows the screen "%s"', (detail) => {
  expect(textFaults(detail)).toEqual([{ kind: 'crashScreen', detail }])
})

test('nothing that the monkey types is a fault when it is shown', () => {
  expect(textFaults([...TEXTS, 'tanabata verify match.json'].join('\n'))).toEqual([])
})

const run = { id: 'a', moves: 7, waves: 1 }
const before: Progress = { run, career: anAngler({ earned: 10, fish: [PIKE] }), settings: settingsSchema.parse({}) }

test.each<[Partial<Progress>, string[]]>([
  [{}, []],
  [{ run: { ...run, waves: 2 }, career: anAngler({ earned: 11, fish: [PIKE] }) }, []],
  [{ run: undefined }, ['run']],
  [{ run: { ...run, id: 'b' } }, ['run']],
  [{ run: { ...run, moves: 6 } }, ['run']],
  [{ run: { ...run, waves: 0 } }, ['run']],
  [{ career: anAngler({ earned: 9, fish: [PIKE] }) }, ['career']],
  [{ career: anAngler({ earned: 10 }) }, ['career']],
  [{ settings: settingsSchema.parse({ language: 'ru' }) }, ['settings']],
])('a reload may bring more but not less, case %#', (change, lost) => {
  expect(lossesBetween(before, { ...before, ...change }).map((loss) => loss.split(':')[0])).toEqual(lost)
})
