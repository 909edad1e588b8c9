import { expect, test } from 'vitest'
import { patchesOf } from '../../../src/client/scene/pours/patches'
import { floorOf } from '../../../src/client/scene/space'
import { DIRECTIONS, hex, sameHex } from '../../../src/lib/hex'
import { puddlesOf } from '../../../src/rules/pours/puddles'
import { aField } from '../../support/aField'

const side = (q: number, r: number): number => 1 << DIRECTIONS.findIndex((way) => sameHex(way, hex(q, r)))

test('touching puddles join only if they are of one kind and on one level', () => {
  const { board } = aField().pour('oil', 0, 0).pour('oil', 1, 0).pour('water', 0, 1).pour('oil', 2, 0, 1)
  const patches = patchesOf(puddlesOf(board))
  expect(patches.map(({ look, joins }) => [look, joins])).toEqual([
    ['water', 0],
    ['oil', side(1, 0)],
    ['oil', side(-1, 0)],
    ['oil', 0],
  ])
  expect(patches.at(-1)?.at.y).toBeCloseTo(floorOf(1), 1)
})

test('oil floats on water and leaves it in sight, and only the oil burns', () => {
  const { board } = aField().pour('oil', 1, 0).pour('water', 1, 0).pour('lava', 0, 0)
  const [, water, oil] = patchesOf(puddlesOf(board))
  expect([water, oil]).toMatchObject([
    { look: 'water', lit: false },
    { look: 'oil', lit: true },
  ])
  expect(oil?.size).toBeLessThan(water?.size ?? 0)
})
