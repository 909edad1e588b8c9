import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HEX_SPACING, hex, hexDistance, hexesWithin, ORIGIN, pointDistance, type Hex } from '../../../src/lib/hex'
import { pick, seededDraws } from '../../../src/lib/random'
import { othersAround } from '../../../src/rules/battle/targets'
import { Zones } from '../../../src/rules/battle/Zones'
import { aField } from '../../support/aField'

interface Walker {
  id: number
  at: Hex
}

const coordinate = fc.integer({ min: -9, max: 9 })
const anyHex = fc.tuple(coordinate, coordinate, fc.integer({ min: -1, max: 1 })).map((place) => hex(...place))
const anyStep = fc.record({
  id: fc.nat(7),
  to: fc.option(anyHex, { nil: undefined }),
  centre: anyHex,
  radius: fc.nat(8),
})

test('a zone holds just those that a search of everyone finds, in order, whenever it was first asked for', () => {
  fc.assert(
    fc.property(fc.array(anyStep, { minLength: 25 }), (steps) => {
      const zones = new Zones<Walker>()
      const walkers = new Map<number, Walker>()
      const watched: { centre: Hex; radius: number; exact: readonly Walker[]; rough: readonly Walker[] }[] = []
      for (const { id, to, centre, radius } of steps) {
        const walker = walkers.get(id)
        if (walker && to) {
          const from = walker.at
          walker.at = to
          zones.moved(walker, from)
        } else if (walker) {
          walkers.delete(id)
          zones.remove(walker)
        } else if (to) {
          const newcomer = { id, at: to }
          walkers.set(id, newcomer)
          zones.add(newcomer)
        }
        watched.push({ centre, radius, exact: zones.within(centre, radius), rough: zones.around(centre, radius) })
      }

      const everyone = [...walkers.values()].sort((a, b) => a.id - b.id)
      for (const { centre, radius, exact, rough } of watched) {
        const isIn = ({ at }: Walker): boolean => hexDistance(centre, at) <= radius
        expect(exact).toEqual(everyone.filter(isIn))
        expect(rough.filter(isIn)).toEqual(exact)
      }
    }),
    { numRuns: 50 },
  )
})

test('a splash finds everyone in its radius, wherever between two hexes they are', () => {
  const random = seededDraws('zones')('walks')
  const starts = hexesWithin(hex(4, 4), 4).concat(hexesWithin(ORIGIN, 1))
  const fight = starts
    .reduce((field, { q, r }, index) => {
      const via = pick<[number, number]>(random, [
        [q - 5, r],
        [q, r + 5],
        [q + 5, r - 5],
      ])
      return field.enemy('NORMAL', q, r, { via: [via], arrivesAt: Math.floor(index / 4) })
    }, aField())
    .fight()

  for (let moment = 0; moment < 8; moment++) {
    const { battle } = fight.ticks(7)
    for (const centre of battle.enemies) {
      const near = battle.enemies.filter(
        (other) => other !== centre && pointDistance(other, centre) <= 2.5 * HEX_SPACING,
      )
      expect(othersAround(battle, centre, 2.5).map(({ id }) => id)).toEqual(near.map(({ id }) => id))
    }
  }
})
