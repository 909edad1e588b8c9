import { describe, expect, test } from 'vitest'
import { badgeOf, signsOf } from '../../../src/client/scene/board/badges'
import { oreLabel } from '../../../src/client/scene/board/oreLabel'
import { bendsOf, ribbonOf } from '../../../src/client/scene/board/ribbon'
import type { Model, Pose } from '../../../src/client/scene/draw/Figures'
import { headroomOver } from '../../../src/client/scene/island/headroom'
import { MIDDLE } from '../../../src/client/scene/space'
import { drawTower } from '../../../src/client/scene/towers/drawTower'
import { sizeOf, TOWER_LOOKS } from '../../../src/client/scene/towers/towerLooks'
import { spansOf } from '../../../src/client/scene/towers/walls'
import type { EnemyKind } from '../../../src/content/enemies'
import { QUALITIES } from '../../../src/content/qualities'
import type { TowerKind } from '../../../src/content/towers'
import { hex, hexesWithin, ORIGIN, type Hex } from '../../../src/lib/hex'
import { aField } from '../../support/aField'

describe('towers', () => {
  const gems = (Object.keys(TOWER_LOOKS) as TowerKind[]).filter((kind) => kind !== 'WALL' && kind !== 'MINER')

  function partsOf(kind: TowerKind, quality: number) {
    const parts: { corners: ArrayLike<number>; size: number }[] = []
    const draw = (model: Model, { size = 1 }: Pose) => parts.push({ corners: model().attributes.position.array, size })
    drawTower({ draw }, { kind, quality, at: ORIGIN }, { at: MIDDLE, size: sizeOf({ kind, quality }) }, 0, 0)
    return parts
  }

  test.each(gems)('each quality of %s has a shape of its own', (kind) => {
    const shapes = QUALITIES.map((quality) =>
      partsOf(kind, quality)
        .map(({ corners }) => corners.length)
        .join(),
    )
    expect(new Set(shapes).size).toBe(5)
  })

  test.each(gems)('the best %s reaches no further than its hex’s corners', (kind) => {
    for (const { corners, size } of partsOf(kind, 5)) {
      const reaches = Array.from({ length: corners.length / 3 }, (_, i) =>
        Math.hypot(corners[i * 3], corners[i * 3 + 2]),
      )
      expect(Math.max(...reaches) * size).toBeLessThanOrEqual(1)
    }
  })

  test('every state has a sign of its own', () => {
    const marks = { ingredients: [1, 2], kept: [3], goal: [4], craftable: [5], invited: [] }
    const signs = [1, 2, 3, 4, 5, 6].map((id) => signsOf(badgeOf(id, marks), id === 6)[0]?.glyph)
    expect(new Set(signs.filter(Boolean)).size).toBe(6)
    expect(signsOf(badgeOf(6, marks), false)).toEqual([])
  })

  test('a tower in several states wears only the most pressing sign', () => {
    const marks = { ingredients: [1], kept: [1, 2], goal: [1, 2, 3], craftable: [1, 2, 3, 4], invited: [] }
    expect([1, 2, 3, 4].map((id) => badgeOf(id, marks)?.glyph)).toEqual(['star', 'tick', 'flag', 'hammer'])
  })

  test('Access: a dark tower wears a broken link, whatever else it wears', () => {
    const marks = { ingredients: [1], kept: [2], goal: [3], craftable: [4], invited: [] }
    const worn = [1, 2, 3, 4, 5].map((id) => signsOf(badgeOf(id, marks), true).map(({ glyph }) => glyph))
    expect(worn.map(String)).toEqual(['star,unlinked', 'tick,unlinked', 'flag,unlinked', 'hammer,unlinked', 'unlinked'])
  })
})

describe('walls', () => {
  const walls = (hexes: Hex[]) => hexes.map((at) => ({ kind: 'WALL' as const, at }))

  test('are joined to walls beside them, and to nothing else', () => {
    const spans = spansOf([...walls([ORIGIN, hex(1, 0), hex(3, 0)]), { kind: 'TA', at: hex(2, 0) }])
    expect(spans.map(({ at }) => at.x)).toEqual([expect.closeTo(Math.sqrt(3) / 2)])
  })

  test('in a thicket are joined only round its edge', () => {
    expect(spansOf(walls(hexesWithin(ORIGIN, 1)))).toHaveLength(6)
  })
})

describe('a lantern’s headroom', () => {
  const over = (kind: EnemyKind, q: number) =>
    headroomOver(ORIGIN, aField().enemy(kind, q, 0).fight(0.1).battle.enemies)

  test('grows as a spirit nears, and is greater for a boss', () => {
    expect(over('NORMAL', 3)).toBe(0)
    expect(over('NORMAL', 2)).toBeGreaterThan(0)
    expect(over('NORMAL', 0)).toBeGreaterThan(over('NORMAL', 2))
    expect(over('KAPPA', 0)).toBeGreaterThan(over('NORMAL', 0))
  })

  test('is not needed for a flyer, which passes above', () => {
    expect(over('BAT', 0)).toBe(0)
  })
})

describe('the ribbon', () => {
  const there = [ORIGIN, hex(1, 0), hex(2, 0)]

  test('is drawn once for each way through a hex, however often it is walked', () => {
    const lap = [hex(1, 0), ORIGIN, hex(1, 0), hex(2, 0)]
    expect(bendsOf([...there, ...lap, ...lap])).toEqual(bendsOf([...there, ...lap, ...lap, ...lap]))
    expect(bendsOf([...there, ...lap]).filter(([, on]) => on.q === 1)).toHaveLength(2)
  })

  test('keeps to the walker’s right, so that the way back lies beside the way there', () => {
    const boxOf = (hexes: Hex[]) => {
      const ribbon = ribbonOf(bendsOf(hexes), 0.2)
      ribbon.computeBoundingBox()
      return ribbon.boundingBox
    }
    expect(boxOf(there)?.min.z).toBeGreaterThan(0)
    expect(boxOf(there.toReversed())?.max.z).toBeLessThan(0)
  })
})

test.each([
  { reserve: 30, mined: true, noticed: false, label: undefined },
  { reserve: 30, mined: true, noticed: true, label: '75%' },
  { reserve: 10, mined: true, noticed: false, label: '25%' },
  { reserve: 0.1, mined: true, noticed: false, label: '1%' },
  { reserve: 10, mined: false, noticed: false, label: undefined },
  { reserve: 40, mined: false, noticed: true, label: '40' },
])(
  'ore with $reserve of 40 left, mined $mined and noticed $noticed, reads $label',
  ({ reserve, mined, noticed, label }) => {
    expect(oreLabel({ at: ORIGIN, vein: 'centre', capacity: 40, reserve, used: 0 }, mined, noticed)).toBe(label)
  },
)
