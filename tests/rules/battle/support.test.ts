import { describe, expect, it } from 'vitest'
import { aField } from '../../support/aField'

describe('support is credited', () => {
  const withSilver = () => aField().source(0, 0, 1000).tower('SILVER', 1, 0).enemy('NORMAL', 2, 0)

  it('to an aura with half of what a tower under it deals', () => {
    const fight = withSilver().tower('DE', 0, 1).fight(5)
    expect(fight.damageTo()).toBeGreaterThan(0)
    expect(fight.tower(0, 1).added).toBeCloseTo(fight.damageTo() / 2)
    expect(fight.tower(1, 0).added).toBe(0)
  })

  it('to two auras with three eighths each', () => {
    const fight = withSilver().tower('DE', 0, 1).tower('DE', 1, -1).fight(5)
    for (const aura of [fight.tower(0, 1), fight.tower(1, -1)])
      expect(aura.added).toBeCloseTo((fight.damageTo() * 3) / 8)
  })

  it('to a bell with the 30% that it adds to the hits of others', () => {
    // The bell stands first, so it rings before the first laser.
    const fight = aField().source(0, 0, 1000).tower('BELL', 0, 1).tower('SILVER', 1, 0).enemy('NORMAL', 2, 0).fight(5)
    expect(fight.tower(1, 0).damage).toBeGreaterThan(0)
    expect(fight.tower(0, 1).added).toBeCloseTo((fight.tower(1, 0).damage * 0.3) / 1.3)
  })

  it.each([
    ['NI', 0.25],
    ['AMBER', 0.5],
  ] as const)('to %s with %f s of an enemy’s walk in the half second after its hit', (kind, seconds) => {
    const field = aField().source(0, 0).tower(kind, 1, 0)
    const fight = field.enemy('NORMAL', 2, 0, { via: [[2, 9]] }).fight()
    expect(fight.untilHit().seconds(0.5).tower(1, 0).held).toBeCloseTo(seconds)
  })
})
