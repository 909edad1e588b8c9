import { describe, expect, test } from 'vitest'
import { COST_STEPS, LUCK_STEPS } from '../../../src/content/qualities'
import type { TowerKind } from '../../../src/content/towers'
import { hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { drawStone } from '../../../src/rules/build/stones'
import { aField } from '../../support/aField'
import { aRun, type TestRun } from '../../support/aRun'

const fed = (kind: TowerKind, quality: number) => aField().source(0, 0, 100).tower(kind, 1, 0, quality)
const fightOf = (kind: TowerKind, quality: number) => fed(kind, quality).enemy('NORMAL', 2, 0).fight()

describe('a quality', () => {
  test.each([
    [1, 30, 0.04],
    [2, 60, 0.052],
    [3, 120, 0.068],
    [4, 240, 0.088],
    [5, 480, 0.112],
  ])('of %i makes a Diamond hit for %i and pay %d', (quality, hit, cost) => {
    const fight = fightOf('TO', quality).untilHit()
    expect([fight.damageTo(), fight.reserve(0, 0)]).toEqual([hit, expect.closeTo(100 - cost, 6)])
  })

  test('raises the cost of some kinds by a step of their own', () => {
    const step = required(COST_STEPS.SILVER)
    expect(fightOf('SILVER', 3).ticks(1).reserve(0, 0)).toBeCloseTo(100 - 0.15 * step * step, 6)
  })

  test.each([
    ['NU', 40],
    ['JADE', 40],
  ] as const)("of 3 makes %s's poison %i a second", (kind, damage) => {
    const fight = fightOf(kind, 3).untilHit()
    const before = fight.damageTo()
    // The next shot must not add a hit of its own.
    fight.battle.projectiles = []
    fight.tower(1, 0).supply = undefined
    expect(fight.seconds(1).damageTo() - before).toBeCloseTo(damage)
  })

  test('of 5 makes effects 40% stronger', () => {
    expect(fightOf('NI', 5).seconds(1).enemy().speed).toBeCloseTo(24)
    expect(fed('DE', 5).tower('TO', 0, 1).supplyOf(0, 1)?.haste).toBeCloseTo(2.4)
    // Two rings of 30 × 16 × 1.5 − 5, the second 42% harder.
    expect(fightOf('BELL', 5).seconds(3).damageTo()).toBeCloseTo(715 * 2.42)
    const trapped = fightOf('AMBER', 5).untilHit()
    expect([trapped.seconds(1.4).enemy().speed, trapped.ticks(1).enemy().speed]).toEqual([0, 80])
  })

  test('keeps its stronger slow and poison when a weaker one lands after it', () => {
    const both = (kind: TowerKind) => fed(kind, 5).tower(kind, -1, 0).enemy('NORMAL', 2, 0).fight(0.9)
    expect(both('NI').enemy().speed).toBeCloseTo(24)
    const poisoned = both('NU').seconds(0.3)
    expect([poisoned.tower(1, 0).damage, poisoned.tower(-1, 0).damage]).toEqual([24 + 160, 1.5])
  })
})

describe('the odds', () => {
  /** How many of a hundred evenly spread draws give each quality. */
  function oddsIn(run: TestRun): number[] {
    const qualities = Array.from(
      { length: 100 },
      (_, index) => drawStone(run.run, run.drawsWith('quality', (index + 0.5) / 100), [4, 0]).quality,
    )
    return [1, 2, 3, 4, 5].map((quality) => qualities.filter((drawn) => drawn === quality).length)
  }

  const campaign = aRun({ mode: 'campaign' }).atWave(4)
  const levelOfStep = (step: number) => LUCK_STEPS[step]?.level ?? 100

  test.each([
    [0, [100, 0, 0, 0, 0]],
    [1, [80, 20, 0, 0, 0]],
    [2, [60, 30, 10, 0, 0]],
    [3, [40, 30, 20, 10, 0]],
    [4, [10, 30, 30, 20, 10]],
  ])('of step %i are %j, from its level until the next', (step, odds) => {
    expect(oddsIn(campaign.atLevel(levelOfStep(step)))).toEqual(odds)
    expect(oddsIn(campaign.atLevel(levelOfStep(step + 1) - 1))).toEqual(odds)
  })

  test('give Classic the first quality at any level', () => {
    expect(oddsIn(aRun().atLevel(100))).toEqual([100, 0, 0, 0, 0])
  })

  test('hold for a placed gem, but a miner is of the first quality', () => {
    const placed = (run: TestRun) =>
      run.atLevel(100).play({ type: 'place', at: hex(0, 0) }, run.drawsWith('quality', 0.99))
    expect(placed(campaign).towerAt(0, 0).quality).toBe(5)
    expect(placed(campaign.atWave(1)).towerAt(0, 0)).toMatchObject({ kind: 'MINER', quality: 1 })
  })
})
