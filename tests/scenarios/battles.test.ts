import { expect, test } from 'vitest'
import { fileWith, jsonOf } from '../cli/tanabata'

// Every expected number is worked out from the rules' tables, as each case's comment shows.

const at = (kind: string, q: number, r: number, more = {}) => ({ kind, q, r, ...more })
const dummy = (q: number, r: number, kind = 'NORMAL') => at(kind, q, r, { hp: 100_000 })
const near = (value: number) => expect.closeTo(value, 6)

const fight = (scenario: object) => jsonOf(['scenario', fileWith(JSON.stringify(scenario))])

/** With a miner on ore at the centre, which comes last among the towers. Up to 100 ore, the boost is 1.5. */
const powered = (seconds: number, towers: object[], enemies: object[], reserve = 50) =>
  fight({ seconds, ore: [{ q: 0, r: 0, reserve }], towers: [...towers, at('MINER', 0, 0)], enemies })

test('a Ruby beside a miner lands ten shots in ten seconds', async () => {
  // Each is 25 × 1.5 − 10, at 0.06.
  expect(await powered(10, [at('TA', 1, 0, { quality: 1 })], [dummy(2, 0)])).toMatchObject({
    links: [[0, 1]],
    towers: [{ powered: true, shots: 10, hits: 10, damage: 275 }, { powered: true }],
    enemies: [{ alive: true, hp: 99_725, damageTaken: 275, q: 2, r: 0 }],
    ore: [{ reserve: 49.4 }],
  })
})

test('rich ore hits softer', async () => {
  // 12 shots of 55 × 0.75 − 10, at 0.15 each.
  const { towers, ore } = await powered(10, [at('SILVER', 1, 0)], [dummy(3, 0)], 2000)
  expect(towers[0]).toMatchObject({ shots: 12, damage: near(375) })
  expect(ore[0].reserve).toEqual(near(1998.2))
})

test('halfway from 100 to 1000 ore, the boost is halfway from 1.5 to 0.75', async () => {
  // One shot of 55 × 1.125 − 25.
  const { towers } = await powered(0.5, [at('SILVER', 1, 0)], [dummy(3, 0, 'TOUGH')], 550)
  expect(towers[0]).toMatchObject({ shots: 1, damage: near(36.875) })
})

test('a hit that armour stops is still paid for', async () => {
  // 25 × 1.5 against 80, three times at 0.07.
  const { towers, ore } = await powered(3, [at('TE', 1, 0)], [dummy(2, 0, 'MAGIC_RESIST')])
  expect(towers[0]).toMatchObject({ shots: 3, hits: 3, damage: 0 })
  expect(ore[0].reserve).toEqual(near(49.79))
})

test('a split tower hits the two nearest for one cost', async () => {
  // Three volleys of 15 × 1.5, at 0.1 each.
  const { enemies, ore } = await powered(3, [at('PO', 1, 0)], [dummy(4, 0), dummy(2, 0), dummy(3, 0)])
  expect(enemies).toMatchObject([{ damageTaken: 0 }, { damageTaken: near(67.5) }, { damageTaken: near(67.5) }])
  expect(ore[0].reserve).toEqual(near(49.7))
})

test('two auras make four times the shots, and each is paid by the second', async () => {
  // 40 shots at 0.04, and 2 × 10 seconds at 0.05.
  const { towers, ore } = await powered(10, [at('TO', 1, 0), at('DE', 0, 1), at('DE', 1, -1)], [dummy(3, 0)])
  expect(towers[0].shots).toBe(40)
  expect(ore[0].reserve).toEqual(near(47.4))
})

test("poison is not boosted, and counts as its tower's damage", async () => {
  // A hit of 1 × 1.5 at 0.1 seconds, and 10 a second later. The next shot would be at 1.25.
  const { towers } = await powered(1.2, [at('NU', 1, 0)], [dummy(2, 0)])
  expect(towers[0]).toMatchObject({ shots: 1, hits: 1, damage: near(11.5) })
})

test("Malachite's burst reaches an enemy beyond its range", async () => {
  // 20 × 1.5 − 5 on the target, and 40% of 30, less 5, on its neighbour.
  const { towers, enemies } = await powered(0.9, [at('MALACHITE', 1, 0)], [dummy(5, 0), dummy(6, 0)])
  expect(enemies).toMatchObject([{ damageTaken: near(25) }, { damageTaken: near(7) }])
  expect(towers[0]).toMatchObject({ hits: 1, damage: near(32) })
})

test('a Lighthouse lights an enemy for a quarter of each turn', async () => {
  // Ten turns at 1.5 rad/s; each pass may gain or lose one of its ticks, of 140 × 1.5 / 24.
  const seconds = (10 * 2 * Math.PI) / 1.5
  const { enemies } = await powered(seconds, [at('LIGHTHOUSE', 1, 0)], [dummy(-2, 0)])
  expect(Math.abs(enemies[0].damageTaken - (210 * seconds) / 4)).toBeLessThan(10 * 8.75)
})

test('a tower stops paying once its enemy is dead', async () => {
  // 115 health takes two hits of 72.5.
  const { towers, enemies, ore } = await powered(10, [at('SILVER', 1, 0)], [at('NORMAL', 3, 0)])
  expect(enemies[0]).toMatchObject({ alive: false, hp: 0 })
  expect(towers[0]).toMatchObject({ shots: 2, kills: 1 })
  expect(ore[0].reserve).toEqual(near(49.7))
})

test('ore takes 5 a second and a long link 10, but spent ore nothing', async () => {
  const { enemies } = await fight({
    seconds: 4,
    ore: [50, 50, 0.05].map((reserve, index) => ({ q: 0, r: 4 * index, reserve })),
    towers: [at('MINER', 0, 0), at('MINER', 3, 0), at('WALL', 2, 0)],
    enemies: [dummy(0, 4), dummy(1, 0), dummy(2, 0), dummy(0, 8)],
  })
  expect(enemies).toMatchObject([20, 40, 40, 0].map((damageTaken) => ({ damageTaken })))
})

test('an enemy walks at its speed, and stands where it was sent', async () => {
  // In 2 seconds 80 a second is 4.6 hexes, and 160 would be 9.2.
  const enemies = [at('NORMAL', 0, 0, { to: { q: 9, r: 0 } }), at('FAST', 0, 1, { to: { q: 3, r: 1 } })]
  expect((await fight({ seconds: 2, enemies })).enemies).toMatchObject([
    { alive: true, q: 5, r: 0 },
    { alive: true, q: 3, r: 1 },
  ])
})

test('an enemy walks round a wall, and may start on one', async () => {
  // Two steps take 0.87 seconds, and the three round the wall 1.3.
  const walk = async (seconds: number, wall: object) =>
    (await fight({ seconds, towers: [wall], enemies: [at('NORMAL', 0, 0, { to: { q: 2, r: 0 } })] })).enemies[0]
  expect(await walk(0.9, at('WALL', 0, 0))).toMatchObject({ q: 2, r: 0 })
  expect(await walk(0.9, at('WALL', 1, 0))).not.toMatchObject({ q: 2, r: 0 })
  expect(await walk(1.3, at('WALL', 1, 0))).toMatchObject({ q: 2, r: 0 })
})
