import { describe, expect, test } from 'vitest'
import { gameAfter } from '../../../../src/client/features/tutorial/gameAfter'
import { SCRIPT, type Sentence } from '../../../../src/client/features/tutorial/script'
import { createI18n, LANGUAGES } from '../../../../src/client/platform/i18n'
import { seededDraws } from '../../../../src/lib/random'
import { required } from '../../../../src/lib/required'
import { runBattle } from '../../../../src/rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../../../src/rules/battle/time'
import { startBattle } from '../../../../src/rules/battle/wave'
import { readyOffers } from '../../../../src/rules/build/offers'
import { isOldWall, towerAt } from '../../../../src/rules/build/towers'
import { suppliesOf } from '../../../../src/rules/energy/supply'
import { routeOf } from '../../../../src/rules/map/route'
import { wavePlan } from '../../../../src/rules/wavePlan'

function lesson(say: Sentence) {
  const index = SCRIPT.findIndex((each) => each.say === say)
  const { command } = SCRIPT[index]
  const [before, after] = [gameAfter(index).run, gameAfter(index + 1).run]
  const [replaced, tower] = [before, after].map(({ board }) =>
    'at' in command ? towerAt(board, command.at) : undefined,
  )
  return { before, after, replaced, kind: tower?.kind, powered: suppliesOf(after.board).has(tower?.id ?? -1) }
}

const battles = SCRIPT.flatMap(({ command }, index) => {
  if (command.type !== 'startWave') return []
  const { run } = gameAfter(index + 1)
  return runBattle(startBattle(run, seededDraws(run.settings.seed)))
})

describe('what the coach says is what the rules do', () => {
  test.each([
    ['miner', 'MINER', true],
    ['link', 'PO', true],
    ['route', 'TA', false],
    ['keep', 'PO', true],
    ['overWall', 'DE', true],
    ['ingredient', 'TO', true],
    ['book', 'LIGHTHOUSE', true],
    ['crafted', 'TA', true],
    ['pure', 'TO', true],
  ] as const)('“%s” gives %s', (say, kind, powered) => {
    expect(lesson(say)).toMatchObject({ kind, powered })
  })

  test.each(SCRIPT.filter(({ maze }) => maze))('“$say” lengthens the route', ({ say }) => {
    const { before, after } = lesson(say)
    expect(routeOf(after.board).hexes.length).toBeGreaterThan(routeOf(before.board).hexes.length)
  })

  test('a stone goes on an old wall, the book has one recipe ready, and the tanuki are next', () => {
    expect(isOldWall(lesson('overWall').replaced)).toBe(true)
    expect(readyOffers(lesson('book').before).map(({ result }) => result)).toEqual(['LIGHTHOUSE'])
    expect(wavePlan(lesson('armour').before).enemy).toBe('TOUGH')
  })

  test('both waves are won without a leak', () => {
    expect(battles.map(({ leaks }) => leaks)).toEqual([0, 0])
  })
})

/** For an unhurried newcomer with a finger, who never speeds a wave up and reads its sentence while it runs. */
const ALLOWANCE = { loadingSeconds: 10, wordsPerMinute: 160, secondsPerTap: 2 }
const TAPS: Record<string, number> = { place: 2, toggleKeep: 1, craft: 3, startWave: 1 }

test.each(LANGUAGES)('in %s the tutorial takes under three minutes', async (language) => {
  const i18n = await createI18n(language)
  await i18n.loadNamespaces('tutorial')
  const read = [...SCRIPT.map(({ say }) => say), 'confirm', 'combine'].map((say) => `say.${say}`)
  const words = [...read, 'end.title', 'end.text'].flatMap((key) =>
    String(required(i18n.getResource(language, 'tutorial', key))).split(' '),
  )
  const taps = SCRIPT.reduce((count, { command }) => count + TAPS[command.type], 0)
  const fighting = battles.reduce((seconds, { tick }) => seconds + tick / TICKS_PER_SECOND, 0)

  const seconds =
    ALLOWANCE.loadingSeconds +
    (words.length / ALLOWANCE.wordsPerMinute) * 60 +
    taps * ALLOWANCE.secondsPerTap +
    fighting
  expect(seconds).toBeLessThan(180)
})
