import { expect, test } from 'vitest'
import { required } from '../../src/lib/required'
import { jsonOf, tanabata } from './tanabata'

test('the JSON has the route from entry to exit and the three veins, with no z on a flat map', async () => {
  const map = await jsonOf(['map', '--seed', 'a', '--json'])
  expect(Object.keys(map).sort()).toEqual(['checkpoints', 'entry', 'exit', 'ore', 'route', 'tiles', 'tunnels'])
  expect([map.entry, map.route[0]]).toEqual(Array(2).fill({ q: -16, r: 8 }))
  expect([map.exit, map.route.at(-1)]).toEqual(Array(2).fill({ q: 16, r: -8 }))
  expect(map.route).toEqual(expect.arrayContaining(map.checkpoints))
  expect(Object.keys(map.ore[0])).toEqual(['q', 'r', 'reserve', 'vein'])
  expect(new Set(map.ore.map((hex: { vein: string }) => hex.vein))).toEqual(new Set(['centre', 'middle', 'far']))
  expect(map.tunnels).toEqual([])
})

test('the seed decides the map, and a world is named in any letter case', async () => {
  const map = await tanabata(['map', '--seed', 'звезда'])
  expect(await tanabata(['map', '--seed', 'звезда', '--world', 'MEADOW'])).toEqual(map)
  expect((await tanabata(['map', '--seed', 'Звезда'])).out).not.toBe(map.out)
})

test('the drawing has a mark for each tile, with the entry and the exit in their places', async () => {
  const { tiles, ore } = await jsonOf(['map', '--seed', 'a', '--json'])
  const [island = '', legend] = (await tanabata(['map', '--seed', 'a'])).out.split('\n\n')
  expect(island.match(/\S/g)).toHaveLength(tiles.length)
  expect(island.match(/[o@]/g)).toHaveLength(ore.length)
  expect(island.match(/\d/g)?.sort().join('')).toBe('123456')
  expect(legend).toContain('S entry')

  // From (−16, 8) to (16, −8) is 16 rows up and 24 hexes, of two characters each, to the right.
  const rows = island.split('\n')
  const entryRow = rows.findIndex((row) => row.includes('S'))
  expect(rows[entryRow - 16]?.indexOf('E')).toBe(required(rows[entryRow]).indexOf('S') + 48)
})

test("the cavern's JSON has its three tunnels, and the treasure in the longest", async () => {
  const { tunnels, route } = await jsonOf(['map', '--seed', 'a', '--world', 'Cavern', '--json'])
  expect(tunnels).toEqual([
    { length: 2, cells: expect.any(Array) },
    { length: expect.toBeOneOf([3, 4]), cells: expect.any(Array) },
    { length: 5, cells: expect.any(Array), treasure: tunnels[2].cells[2] },
  ])
  expect(tunnels[2].cells).toEqual(Array(10).fill(expect.objectContaining({ z: -1 })))
  expect(route).toContainEqual(expect.objectContaining({ z: -1 }))
})

test.each([
  ['cavern', ['0', '-1'], 3],
  ['river', ['1', '0', '-1'], 0],
])('the %s is drawn a level at a time', async (world, levels, tunnels) => {
  const { out } = await tanabata(['map', '--seed', 'a', '--world', world])
  expect(out.match(/(?<=^Level )-?\d/gm)).toEqual(levels)
  expect(out.match(/^Tunnel /gm) ?? []).toHaveLength(tunnels)
})
