import { describe, expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { readyOffers, recipeOffers } from '../../../src/rules/build/offers'
import { aRun, type TestRun } from '../../support/aRun'

const ground = aRun({ mode: 'campaign' }).barren().atWave(4)
const craftOf = (at: number, ...others: number[]) =>
  ({ type: 'craft', at: hex(at, 0), others: others.map((q) => hex(q, 0)) }) as const
const offered = ({ run }: TestRun) => readyOffers(run).map(({ result, quality }) => `${result} ${quality}`)

describe.each([
  ['TA', 'PA', 'NI', 'SILVER', true],
  ['PA', 'PE', 'PO', 'MALACHITE', true],
  ['PE', 'DE', 'NU', 'VOLCANO', true],
  ['TO', 'DE', 'PO', 'LIGHTHOUSE', true],
  ['TE', 'NI', 'NU', 'JADE', true],
  ['TE', 'TO', 'PE', 'THUNDER', false],
  ['TA', 'TO', 'NU', 'BOW', false],
  ['TA', 'PA', 'PO', 'FIREWORKS', false],
  ['NI', 'PO', 'NU', 'AMBER', false],
  ['TE', 'PA', 'DE', 'BELL', false],
  ['SILVER', 'TO', 'TE', 'MIRROR', false],
  ['MALACHITE', 'TA', 'NI', 'ROOST', false],
] as const)('%s, %s and %s', (a, b, c, result, inClassic) => {
  test(`of one quality make ${result} of that quality`, () => {
    const set = ground.tower(a, 1, 0, 3).tower(b, 2, 0, 3).tower(c, 3, 0, 3)
    expect(offered(set)).toEqual([`${result} 3`])
    const run = set.play(craftOf(2, 3, 1))
    expect([1, 2, 3].map((q) => run.towerAt(q, 0))).toMatchObject([
      { kind: 'WALL', quality: 1 },
      { kind: result, quality: 3 },
      { kind: 'WALL', quality: 1 },
    ])
    expect(run.run.player.totals).toMatchObject({ crafted: [result], merges: 0 })
  })

  test('of mixed qualities make nothing', () => {
    const set = ground.tower(a, 1, 0, 2).tower(b, 2, 0, 2).tower(c, 3, 0, 1)
    expect([offered(set), set.refusalOf(craftOf(1, 2, 3))]).toEqual([[], { code: 'mixedQualities' }])
  })

  test(`are ${inClassic ? 'a' : 'no'} recipe in Classic`, () => {
    const set = aRun().tower(a, 1, 0).tower(b, 2, 0).tower(c, 3, 0)
    expect(set.refusalOf(craftOf(1, 2, 3))).toEqual(inClassic ? undefined : { code: 'noRecipe' })
  })
})

test('the recipe book shows the quality that is nearest to done, and of equals the higher', () => {
  const silverIn = ({ run }: TestRun) => recipeOffers(run).find(({ result }) => result === 'SILVER')?.quality
  const apart = ground.tower('TA', 1, 0, 2).tower('PA', 2, 0, 4)
  expect([ground, apart, apart.tower('NI', 3, 0, 2)].map(silverIn)).toEqual([1, 4, 2])
})

describe('a merge', () => {
  const pair = (kind: 'TO' | 'JADE' | 'MINER' | 'WALL', a = 1, b = a) =>
    ground.tower(kind, 1, 0, a).tower(kind, 2, 0, b)

  test.each([
    ['TO', 1, 2],
    ['TO', 4, 5],
    ['JADE', 2, 3],
  ] as const)('makes two %s of quality %i one of quality %i, and a wall', (kind, from, quality) => {
    expect(offered(pair(kind, from))).toEqual([`${kind} ${quality}`])
    const run = pair(kind, from).play(craftOf(2, 1))
    expect([run.towerAt(1, 0), run.towerAt(2, 0)]).toMatchObject([{ kind: 'WALL' }, { kind, quality }])
    expect(run.events[0]).toEqual({ type: 'merged', at: hex(2, 0), kind, quality })
    expect(run.run.player.totals).toMatchObject({ crafted: [], merges: 1 })
  })

  test.each([
    ['two qualities', pair('TO', 1, 2), 'mixedQualities'],
    ['the best quality', pair('TO', 5), 'bestQuality'],
    ['two kinds', ground.tower('TO', 1, 0).tower('TA', 2, 0), 'noRecipe'],
    ['miners', pair('MINER'), 'noRecipe'],
    ['walls', pair('WALL'), 'noRecipe'],
    ['Classic gems', aRun().tower('TO', 1, 0).tower('TO', 2, 0), 'noRecipe'],
  ])('of %s is neither offered nor allowed', (_, run, code) => {
    expect([offered(run), run.refusalOf(craftOf(1, 2))]).toEqual([[], { code }])
  })

  test('of a gem with itself, or of three, is refused', () => {
    const three = pair('TO').tower('TO', 3, 0)
    for (const command of [craftOf(1, 1), craftOf(1, 2, 3)])
      expect(three.refusalOf(command)).toEqual({ code: 'noRecipe' })
  })

  test("of this round's stone takes a keep", () => {
    const run = ground.tower('TO', 1, 0).stone('TO', 2, 0).stone('TA', 3, 0).stone('TE', 4, 0).play(craftOf(1, 2))
    expect(run.endBuild().refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 1 })
  })
})

describe('with both keeps taken', () => {
  // By the first wave's miner, and a Silver made with one of its stones.
  const full = ground
    .atWave(1)
    .tower('TA', 1, 0)
    .tower('PA', 2, 0)
    .place(0, 0)
    .stone('NI', 3, 0)
    .play(craftOf(1, 2, 3))

  test('loose stones can still join a result that holds one', () => {
    const run = full.stone('TO', 4, 0).stone('TE', 5, 0)
    expect(offered(run)).toEqual(['MIRROR 1'])
    expect(
      run
        .play(craftOf(4, 5, 1))
        .startWave()
        .kindAt(4, 0),
    ).toBe('MIRROR')
  })

  test('but cannot merge with each other', () => {
    const run = full.stone('TO', 4, 0).stone('TO', 5, 0)
    expect([offered(run), run.refusalOf(craftOf(4, 5))]).toEqual([[], { code: 'noKeepLeft' }])
  })
})
