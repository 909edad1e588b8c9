import { expect, test } from 'vitest'
import { planRim } from '../../../src/client/scene/island/planRim'
import { hexesWithin, hexKey } from '../../../src/lib/hex'
import { seededDraws } from '../../../src/lib/random'
import { generateMap } from '../../../src/rules/map/generateMap'

test('nothing in the garden stands on a tile, whatever the coast', () => {
  for (let seed = 0; seed < 20; seed++) {
    const map = generateMap(seededDraws(String(seed))('map'))
    const { turf, pond, bamboo, trees, lanterns, shrubs, garlands } = planRim(map)
    const tiles = new Set(map.tiles.map(hexKey))
    const garden = [...turf, ...hexesWithin(pond, 2), ...bamboo, ...trees, ...lanterns, ...shrubs, ...garlands.flat()]
    expect(garden.filter((at) => tiles.has(hexKey(at)))).toEqual([])
    expect(Math.min(bamboo.length, lanterns.length)).toBeGreaterThan(5)
  }
})
