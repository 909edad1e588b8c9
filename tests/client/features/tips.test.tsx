import { act, screen, waitFor } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { FIGURES } from '../../../src/client/features/help/figures'
import { TIPS, type Tip } from '../../../src/client/features/tips/tipTable'
import { createI18n, LANGUAGES } from '../../../src/client/platform/i18n'
import { ENEMIES } from '../../../src/content/enemies'
import { POUR_PRICES } from '../../../src/content/pours'
import { TRAIT_IDS } from '../../../src/content/traits'
import { CAMPAIGN_ROSTER } from '../../../src/content/waves'
import { neighboursOf } from '../../../src/lib/hex'
import { suppliesOf } from '../../../src/rules/energy/supply'
import { wavePlan } from '../../../src/rules/wavePlan'
import { aRun, type TestRun } from '../../support/aRun'
import { openRun, reload } from '../support/app'
import { pass } from '../support/frames'
import { defended } from '../support/games'
import { click, hover, press, user } from '../support/player'
import { above, bank, pick, river } from './worlds/worlds'

const start = aRun({ mode: 'campaign' }).barren().source(0, 0)
const plain = start.tower('TA', 1, 0)

function dueBetweenWaves({ run }: TestRun): Tip['id'][] {
  const { board } = run
  const quiet = { sealing: false, eliteAbroad: false, rangeCovered: false, tick: 0, speed: 1 }
  const now = { run, board, supplies: suppliesOf(board), plan: wavePlan(run), ...quiet }
  return TIPS.filter(({ inWave, when }) => !inWave && when(now)).map(({ id }) => id)
}

describe('conditions', () => {
  test('a sound first round has no tip', () => {
    expect(dueBetweenWaves(plain)).toEqual([])
  })

  test('a world has its own, and Classic no promise of gold', () => {
    expect(dueBetweenWaves(aRun({ mode: 'campaign', world: 'cavern' }))).toEqual(['treasure', 'tunnel', 'level'])
    expect(dueBetweenWaves(aRun({ world: 'river' }))).toEqual(['highGround', 'level'])
  })

  test('the pond is pointed out from wave 7, where the rim has one', () => {
    const due = [plain.atWave(6), plain.atWave(7), river.atWave(7), aRun({ world: 'cavern' }).atWave(7)]
    expect(due.map((built) => dueBetweenWaves(built).includes('pond'))).toEqual([false, true, true, false])
  })

  const { board, player } = start.run
  const chain = plain.tower('TE', 2, 0).tower('NU', 2, -1)
  test.each<[Tip['id'], TestRun]>([
    ...TRAIT_IDS.map((trait): [Tip['id'], TestRun] => [
      trait,
      plain.atWave(CAMPAIGN_ROSTER.findIndex((kind) => ENEMIES[kind].traits.includes(trait)) + 1),
    ]),
    ['boss', plain.atWave(10)],
    ['starfall', plain.atWave(11)],
    ['armour', plain.atWave(4)],
    ['weakness', plain.atWave(6)],
    ['lastMiner', plain.atWave(3)],
    ['priority', plain.atWave(8)],
    ['unpowered', plain.tower('TE', 4, 0)],
    ['oreLow', start.skipWave({ board: { ...board, ore: board.ore.map((hex) => ({ ...hex, used: 30 })) } })],
    ['leak', plain.player({ totals: { ...player.totals, leaks: 1 } })],
    ['recipe', plain.tower('PA', 0, 1).tower('NI', -1, 0)],
    ['merge', plain.tower('TA', 0, 1)],
    ['quality', plain.atLevel(6)],
    ['shop', plain.player({ gold: 200 })],
    ['pours', plain.player({ gold: POUR_PRICES.oil })],
    ['aura', plain.tower('DE', 0, 1)],
    ['chain', plain.tower('TE', 2, 0).tower('NU', 3, 0)],
    ['relink', chain.relink([2, -1], [2, 0])],
    ['overWall', plain.tower('WALL', 3, 0)],
    ['star', plain.set(1, 0, { stars: 1 })],
  ])('%s', (id, built) => {
    expect(dueBetweenWaves(built)).toContain(id)
  })
})

test.each(LANGUAGES)('in %s every tip has all of its numbers', async (language) => {
  const i18n = await createI18n(language)
  await i18n.loadNamespaces('tips')
  for (const { id } of TIPS) {
    expect(i18n.t(`tips:tip.${id}.text`, { replace: { ...FIGURES, weakness: 'magical' } })).not.toMatch(
      /[{}]|undefined|NaN|tip\.| {2}/,
    )
  }
})

describe('on the game screen', () => {
  const tip = (): Promise<HTMLElement> => screen.findByRole('note', { name: 'Tip' })
  const noTip = (): Promise<void> => waitFor(() => expect(screen.queryByRole('note')).toBeNull())
  const twoDue = plain.tower('TE', 4, 0).tower('DE', 0, 1)

  async function openWithTips(built: TestRun, learning = {}): Promise<void> {
    localStorage.setItem('tanabata.learning', JSON.stringify(learning))
    await openRun(built)
  }

  test('one shows at a time, the next waits for a move, and a dismissed one stays away', async () => {
    await openWithTips(twoDue)
    expect(await tip()).toHaveTextContent('A dark tower does not fire.')
    await press('Got it')
    await noTip()
    click(-3, 0)
    expect(await tip()).toHaveTextContent('An Opal does not shoot.')
    await reload()
    expect(await tip()).toHaveTextContent('An Opal does not shoot.')
  })

  test('one that is ignored goes when the wave starts, and the wave has its own', async () => {
    await openWithTips(twoDue.endBuild())
    await tip()
    await press('Start wave 1')
    pass(7)
    await noTip()
    pass(2)
    expect(await tip()).toHaveTextContent('The 1× button speeds the wave up.')
    expect(document.querySelector('[data-spotlit]')).toHaveAccessibleName('Speed 1×')
    expect(localStorage.getItem('tanabata.learning')).toContain('"seen":["unpowered"]')
    await press('Speed 1×')
    await noTip()
  })

  test('a sealed route is explained at once, and the tip outlasts the pointer', async () => {
    const [gap, ...ring] = neighboursOf(twoDue.run.board.map.checkpoints[0])
    await openWithTips(ring.reduce((built, { q, r }) => built.tower('WALL', q, r), twoDue))
    await tip()
    hover(gap.q, gap.r)
    hover(-3, 0)
    expect(await tip()).toHaveTextContent('Leave a way.')
  })

  test('hatched hexes are explained when a range first has some, beside the panel of its tower', async () => {
    await openWithTips(
      river
        .tower('TA', 0, 0)
        .tower('TE', 3, 3)
        .set(3, 3, { at: above(bank) }),
    )
    click(0, 0)
    expect(await tip()).not.toHaveTextContent('Hatched')
    pick(above(bank))
    expect(await tip()).toHaveTextContent('Hatched hexes are out of reach.')
    expect(await tip()).toHaveAttribute('data-yielding', 'false')
  })

  test('none covers the first instruction of a run', async () => {
    await openWithTips(aRun({ mode: 'campaign', world: 'cavern' }))
    await act(() => import('../../../src/client/features/tips/Tips'))
    expect(screen.queryByRole('note')).toBeNull()
    click(0, 0)
    expect(await tip()).toHaveTextContent(/treasure/i)
  })

  test('a weak spot is named', async () => {
    // The Heike crab's shell stops blows, and its magical armour is below zero.
    await openWithTips(plain.atWave(12), { seen: TIPS.map(({ id }) => id).filter((id) => id !== 'weakness') })
    expect(await tip()).toHaveTextContent('Use magical damage')
  })

  test('spent ore is pointed out in mid-wave', async () => {
    await openWithTips(plain.source(0, 2, 0, 50).startWave())
    expect(await tip()).toHaveTextContent('A miner has run dry. Its ore regains 15% after the wave')
  })

  test('what the tutorial taught is not said again', async () => {
    await openWithTips(defended.atWave(4).tower('DE', -1, 0), { tutorial: 'done' })
    expect(await tip()).toHaveTextContent('An Opal does not shoot.')
  })

  test('Help switches them off, and brings them all back', async () => {
    await openWithTips(twoDue, { seen: ['unpowered'] })
    await tip()
    await press('Menu')
    await press('How to play')
    await user.click(screen.getByLabelText('Off'))
    expect(screen.queryByText('An Opal does not shoot.')).toBeNull()
    await press('Show all tips again')
    expect(await screen.findByText('A dark tower does not fire.')).toBeInTheDocument()
  })

  test('damaged or forbidden storage still lets one be shown and dismissed', async () => {
    localStorage.setItem('tanabata.learning', '{"se')
    await openRun(twoDue)
    await tip()
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'SecurityError')
    })
    await press('Got it')
    await noTip()
  })
})

test('the treasure tip goes once the treasure is taken', async () => {
  const cavern = aRun({ mode: 'campaign', world: 'cavern' })
  localStorage.removeItem('tanabata.learning')
  await openRun(cavern)
  click(0, 0)
  expect(await screen.findByText('Treasure lies below.')).toBeInTheDocument()
  click(0, 0, { at: cavern.run.board.map.terrain?.treasure })
  await waitFor(() => expect(screen.queryByText('Treasure lies below.')).toBeNull())
})
