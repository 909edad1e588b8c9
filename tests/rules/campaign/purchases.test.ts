import { describe, expect, test } from 'vitest'
import { PRICES } from '../../../src/content/economy'
import { LUCK_STEPS } from '../../../src/content/qualities'
import { hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import type { Command } from '../../../src/rules/commands'
import { aRun, type TestRun } from '../../support/aRun'

const REROLL: Command = { type: 'reroll' }
const WISH: Command = { type: 'wish', kind: 'NU' }
const downgradeAt = (q: number): Command => ({ type: 'downgrade', at: hex(q, 0) })
const minerAt = (q: number): Command => ({ type: 'buyMiner', at: hex(q, 0) })

/** An old wall on ore at 0, and an old gem at 1. */
const shopOf = (start: TestRun) =>
  start.barren().atWave(4).player({ gold: 5000 }).ore(0, 0).tower('WALL', 0, 0).tower('TO', 1, 0, 2)
/** Then stones at 2, 3 and 4. */
const withStones = (shop: TestRun) => shop.stone('TA', 2, 0, 5).stone('TA', 3, 0).stone('TA', 4, 0).endBuild()

const shop = shopOf(aRun({ mode: 'campaign' }))
const selecting = withStones(shop)

describe.each([
  ['reroll', REROLL, 300],
  ['wish', WISH, 200],
  ['downgrade', downgradeAt(2), 200],
  ['miner', minerAt(0), PRICES.miner],
] as const)('a %s', (purchase, command, price) => {
  test(`costs ${price}, down to the last coin`, () => {
    const { run, events } = selecting.player({ gold: price }).play(command)
    expect(run.player.gold).toBe(0)
    expect(run.player.totals.bought).toEqual({ reroll: 0, wish: 0, downgrade: 0, miner: 0, [purchase]: 1 })
    expect(events[0]).toEqual({ type: 'bought', purchase })
  })

  // A refusal brings no new run, and the old one is frozen, so nothing can have been charged.
  test('is refused with the price when a coin is missing', () => {
    const gold = price - 1
    expect(selecting.player({ gold }).refusalOf(command)).toEqual({ code: 'cannotAfford', price, gold })
  })

  test('is not sold in Classic', () => {
    expect(withStones(shopOf(aRun())).refusalOf(command)).toEqual({ code: 'campaignOnly' })
  })
})

test.each<[string, TestRun, Command, string]>([
  ['a reroll of no stones', shop.endBuild(), REROLL, 'nothingToReroll'],
  ['a second wish', selecting.play(WISH), WISH, 'alreadyWished'],
  ['a downgrade of the first quality', selecting, downgradeAt(3), 'lowestQuality'],
  ['a downgrade of an old gem', selecting, downgradeAt(1), 'notAStone'],
  ['a downgrade of a merged gem', selecting.craft([3, 0], [4, 0]), downgradeAt(3), 'notAStone'],
  ['a downgrade of nothing', selecting, downgradeAt(9), 'notAStone'],
  ['a miner on bare ground', selecting, minerAt(9), 'needsOldWall'],
  ['a miner on a gem', selecting, minerAt(1), 'needsOldWall'],
  ["a miner on this round's wall", selecting.craft([3, 0], [4, 0]), minerAt(4), 'needsOldWall'],
])('%s is refused with the reason', (_, run, command, code) => {
  expect(run.refusalOf(command)).toEqual({ code })
})

describe('a reroll', () => {
  const kindsIn = (run: TestRun) => run.run.board.towers.map(({ kind }) => kind)

  test('draws kind and quality again where the stones stand, and drops the marks', () => {
    const run = selecting.toggleKeep(2, 0).play(REROLL, selecting.drawsWith('stone', 0.99))
    expect([1, 2, 3, 4].map((q) => run.towerAt(q, 0))).toMatchObject([
      { kind: 'TO', quality: 2 },
      ...Array(3).fill({ kind: 'NU', quality: 1 }),
    ])
    expect(run.run.phase).toMatchObject({ name: 'select', chosen: [] })
  })

  test("leaves this round's miner, and a merge with its wall", () => {
    const round = shop.atWave(1).place(2, 0).stone('TA', 3, 0).stone('TA', 4, 0).stone('TA', 5, 0).endBuild()
    const run = round.craft([3, 0], [4, 0]).play(REROLL, round.drawsWith('stone', 0.99))
    expect(kindsIn(run).slice(2)).toEqual(['MINER', 'TA', 'WALL', 'NU'])
  })

  test('gives other stones each time, and costs 50 more, also in later rounds', () => {
    const once = selecting.play(REROLL)
    const twice = once.play(REROLL)
    expect(kindsIn(twice)).not.toEqual(kindsIn(once))
    expect(twice.run.player.gold).toBe(5000 - 300 - 350)
    expect(twice.skipWave().place(5, 0).endBuild().play(REROLL).run.player.gold).toBe(5000 - 300 - 350 - 400)
  })

  test("does not shift the next round's stones", () => {
    const nextRound = (run: TestRun) => kindsIn([5, 6, 7].reduce((next, q) => next.place(q, 0), run.skipWave()))
    expect(nextRound(selecting.play(REROLL)).slice(-3)).toEqual(nextRound(selecting).slice(-3))
  })
})

describe('a wish', () => {
  const place: Command = { type: 'place', at: hex(5, 0) }

  test.each([0.4, 0.5, 0.55, 0.6, 0.7].map((chance, step) => [chance, step]))(
    'has a chance of %d at step %i',
    (chance, step) => {
      const run = shop.atLevel(required(LUCK_STEPS[step]).level).play(WISH)
      const answer = (draw: number) => run.play(place, run.drawsWith('wish', draw)).events[1]
      expect(answer(chance - 0.001)).toEqual({ type: 'wishAnswered', kind: 'NU', granted: true })
      expect(answer(chance)).toEqual({ type: 'wishAnswered', kind: 'NU', granted: false })
    },
  )

  test('that fails is spent, and never gives its kind by luck', () => {
    // This draw would give the last kind in the table, which is NU.
    const run = shop.play(WISH).play(place, () => () => 0.99)
    expect([run.kindAt(5, 0), run.run.player.wish]).toEqual(['NI', null])
  })

  test('waits through a wave and past a miner for the next gem', () => {
    const hanging = shop.atWave(1).endBuild().play(WISH).skipWave().place(4, 0)
    const run = hanging.play(place, hanging.drawsWith('wish', 0))
    expect([run.kindAt(4, 0), run.kindAt(5, 0), run.run.player.wish]).toEqual(['MINER', 'NU', null])
  })
})

test.each([
  [0, 1],
  [0.249, 1],
  [0.25, 2],
  [0.5, 3],
  [0.75, 4],
  [0.999, 4],
])('a downgrade of quality 5 with a draw of %d gives quality %i', (draw, quality) => {
  const run = selecting.play(downgradeAt(2), selecting.drawsWith('downgrade', draw))
  expect(run.towerAt(2, 0)).toMatchObject({ kind: 'TA', quality })
})

test('a bought miner powers its neighbours at once, and takes neither a stone nor a keep', () => {
  const run = shop.play(minerAt(0))
  expect([run.kindAt(0, 0), run.links, run.run.phase.stonesPlaced]).toEqual(['MINER', ['1,0 0,0'], 0])
  expect(withStones(run).refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 2 })
})
