import { describe, expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { craftableTowers, recipeOffers } from '../../../src/rules/build/offers'
import { aRun, type TestRun } from '../../support/aRun'

const ground = aRun().barren().atWave(4)
const silverSet = ground.tower('TA', 1, 0).tower('PA', 2, 0).tower('NI', 3, 0)
const craftOf = (at: number, ...others: number[]) => ({
  type: 'craft' as const,
  at: hex(at, 0),
  others: others.map((q) => hex(q, 0)),
})
const offered = ({ run }: TestRun) =>
  recipeOffers(run)
    .filter(({ complete }) => complete)
    .map(({ result }) => result)

test.each([
  ['TA', 'PA', 'NI', 'SILVER'],
  ['PA', 'PE', 'PO', 'MALACHITE'],
  ['PE', 'DE', 'NU', 'VOLCANO'],
  ['TO', 'DE', 'PO', 'LIGHTHOUSE'],
  ['TE', 'NI', 'NU', 'JADE'],
] as const)('%s, %s and %s make %s on the chosen hex, and two walls', (a, b, c, result) => {
  const set = ground.tower(a, 0, 0).tower(b, 5, 0).tower(c, -5, 3)
  expect(offered(set)).toEqual([result])
  const run = set.craft([5, 0], [-5, 3], [0, 0])
  expect([run.kindAt(0, 0), run.kindAt(5, 0), run.kindAt(-5, 3)]).toEqual(['WALL', result, 'WALL'])
  expect(run.run.player.totals.crafted).toEqual([result])
  expect(run.events).toEqual([
    { type: 'crafted', at: hex(5, 0), kind: result, quality: 1 },
    { type: 'walled', at: hex(-5, 3) },
    { type: 'walled', at: hex(0, 0) },
  ])
})

test('the network is settled around the new walls', () => {
  expect(silverSet.source(0, 0).play(craftOf(1, 2, 3)).links).toEqual(['1,0 0,0'])
  expect(silverSet.source(0, 0).play(craftOf(3, 2, 1)).links).toEqual([])
})

test.each([
  ['the wrong kinds', craftOf(1, 2, 4), 'noRecipe'],
  ['too few', craftOf(1, 2), 'noRecipe'],
  ['too many', craftOf(1, 2, 3, 4), 'noRecipe'],
  ['one tower twice', craftOf(1, 2, 2), 'noRecipe'],
  ['an empty hex among a full set', craftOf(9, 1, 2, 3), 'noTower'],
])('crafting from %s is refused', (_, command, code) => {
  expect(silverSet.tower('TE', 4, 0).refusalOf(command)).toEqual({ code })
})

describe('Recipes', () => {
  test('an offer goes as soon as an ingredient is removed, walled or used', () => {
    expect(offered(silverSet.remove(3, 0))).toEqual([])

    const asStone = silverSet.remove(3, 0).stone('TO', 5, 0).stone('TO', 6, 0).stone('NI', 3, 0)
    expect(offered(asStone)).toEqual(['SILVER'])
    expect(offered(asStone.skipWave())).toEqual([])

    const sharingPa = silverSet.tower('PE', 4, 0).tower('PO', 5, 0)
    expect(offered(sharingPa)).toEqual(['SILVER', 'MALACHITE'])
    expect(offered(sharingPa.play(craftOf(1, 2, 3)))).toEqual([])
  })

  test('of two copies, only the one that the player picks is used', () => {
    const run = silverSet.tower('NI', 4, 0).play(craftOf(1, 2, 4))
    expect([run.kindAt(3, 0), run.kindAt(4, 0)]).toEqual(['NI', 'WALL'])
  })

  test('every copy is offered, and nothing from an incomplete recipe', () => {
    const run = silverSet.tower('TE', 4, 0).tower('NI', 5, 0)
    expect(craftableTowers(run.run)).toEqual(new Set([1, 2, 3, 5].map((q) => run.towerAt(q, 0).id)))
  })
})

describe('keeps', () => {
  const round = silverSet.stone('NI', 4, 0).stone('TO', 5, 0).stone('TO', 6, 0).stone('TO', 7, 0).endBuild()

  test('a result made of old towers takes none', () => {
    expect(round.play(craftOf(1, 2, 3)).refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 2 })
  })

  test('a result that used a stone takes one, even on an old tower’s hex', () => {
    const run = round.play(craftOf(1, 2, 4))
    expect(run.refusalOf({ type: 'startWave' })).toEqual({ code: 'keepMore', count: 1 })
    expect(run.refusalOf({ type: 'toggleKeep', at: hex(1, 0) })).toEqual({ code: 'keptAutomatically' })
    expect(run.startWave().kindAt(1, 0)).toBe('SILVER')
  })

  test('and it takes it from the oldest mark', () => {
    const run = round
      .toggleKeep(5, 0)
      .toggleKeep(6, 0)
      .play(craftOf(1, 2, 4))
      .play({ type: 'startWave' })
    expect([5, 6, 7].map((q) => run.kindAt(q, 0))).toEqual(['WALL', 'TO', 'WALL'])
  })

  test('with both taken, stones can be neither crafted nor marked', () => {
    const run = silverSet
      .atWave(1)
      .tower('TE', 4, 0)
      .tower('NU', 5, 0)
      .place(0, 0)
      .stone('NI', 6, 0)
      .stone('NI', 7, 0)
      .play(craftOf(1, 2, 6))
      .remove(3, 0)
    expect(offered(run)).toEqual([])
    expect(run.refusalOf(craftOf(4, 5, 7))).toEqual({ code: 'noKeepLeft' })
    expect(run.endBuild().refusalOf({ type: 'toggleKeep', at: hex(7, 0) })).toEqual({ code: 'noKeepLeft' })
    expect(
      run
        .tower('NI', 8, 0)
        .play(craftOf(4, 5, 8))
        .kindAt(4, 0),
    ).toBe('JADE')
  })

  test('a stone used up stays put until the next round, though an old ingredient’s wall may go', () => {
    const run = silverSet.stone('NI', 4, 0).play(craftOf(1, 2, 4))
    expect(run.refusalOf({ type: 'remove', at: hex(4, 0) })).toEqual({ code: 'freshStone' })
    expect(run.refusalOf({ type: 'place', at: hex(4, 0) })).toEqual({ code: 'occupied' })
    expect(run.refusalOf({ type: 'remove', at: hex(2, 0) })).toBeUndefined()
  })
})
