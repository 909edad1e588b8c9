import { describe, expect, it } from 'vitest'
import { hex, hexDistance, ORIGIN } from '../../src/lib/hex'
import { seededDraws } from '../../src/lib/random'
import { startBattle } from '../../src/rules/battle/wave'
import { wavePlan } from '../../src/rules/wavePlan'
import { aMatch, type TestMatch } from '../support/aMatch'

const KEYS = ['one', 'two', 'three', 'four', 'five']
/** Level 25, where every quality can come. */
const SEASONED = { gold: 5000, experience: 25 * 24 * 27 }

const rivals = (key: string) =>
  aMatch('survivor', 2, { key }).cleared().atWave(5).player(0, SEASONED).player(1, SEASONED)
const qualities = (game: TestMatch, seat: number) => game.stones(seat).map((stone) => stone.at(-1))

describe.each(KEYS)('under the key "%s", rivals', (key) => {
  it('draw the same five in any order of play and on any hexes', () => {
    const inTurn = rivals(key).placeFive(0, 0, 3).placeFive(1, -4, -2)
    const mixed = rivals(key)
    for (let q = 0; q < 5; q++) mixed.place(1, q, 5).place(0, -q, 1)
    expect(inTurn.stones(0)).toHaveLength(5)
    for (const stones of [inTurn.stones(1), mixed.stones(0), mixed.stones(1)]) expect(stones).toEqual(inTurn.stones(0))
  })

  it('lose no draw to a refused stone', () => {
    const game = rivals(key).placeFive(0, 0, 3).place(1, 0, 3)
    expect(game.refusalOf(1, { type: 'play', command: { type: 'place', at: hex(0, 3) } })).toEqual({ code: 'occupied' })
    for (let q = 1; q < 5; q++) game.place(1, q, 3)
    expect(game.stones(1)).toEqual(game.stones(0))
  })

  it('change by a wish only the kind of their own next stone', () => {
    const plain = rivals(key).placeFive(0, 0, 3)
    const game = rivals(key).play(1, { type: 'wish', kind: 'NU' }).placeFive(1, 0, 3).placeFive(0, 0, 3)
    expect(game.stones(0)).toEqual(plain.stones(0))
    expect(game.stones(1).slice(1)).toEqual(plain.stones(0).slice(1))
    expect(qualities(game, 1)).toEqual(qualities(plain, 0))
  })

  it('meet the same rerolls, however many they bought in earlier rounds', () => {
    const game = rivals(key).placeFive(0, 0, 3).placeFive(1, 0, 3)
    const { totals } = game.run(1).player
    game.player(1, { totals: { ...totals, bought: { ...totals.bought, reroll: 3 } } })
    const seen = [game.stones(0).join()]
    for (let reroll = 0; reroll < 2; reroll++) {
      game.play(0, { type: 'reroll' }).play(1, { type: 'reroll' })
      expect(game.stones(1)).toEqual(game.stones(0))
      seen.push(game.stones(0).join())
    }
    expect(new Set(seen).size).toBe(3)
  })

  it('downgrade by a draw of its own, which a wish on the last stone does not move', () => {
    const game = rivals(key).placeFive(0, 0, 3)
    for (let q = 0; q < 4; q++) game.place(1, q, 3)
    game.play(1, { type: 'wish', kind: 'NU' }).place(1, 4, 3)
    game.editAll((field) => ({
      ...field,
      board: { ...field.board, towers: field.board.towers.map((tower) => ({ ...tower, quality: 5 })) },
    }))
    game.play(0, { type: 'downgrade', at: hex(4, 3) }).play(1, { type: 'downgrade', at: hex(4, 3) })
    const [lastStone, first, second] = game.log.flatMap((news) => (news.type === 'moved' ? [news.draws] : [])).slice(-3)
    expect(first).toHaveLength(1)
    expect(second).toEqual(first)
    expect(lastStone).not.toContain(first[0])
    expect(game.at(1, 4, 3).quality).toBe(game.at(0, 4, 3).quality)
  })
})

it('another key, another wave or a teammate draws other stones', () => {
  const team = aMatch('coop', 2, { key: 'one' }).cleared().atWave(5).placeFive(0, 0, 3).placeFive(1, 0, 5)
  const fives = [
    rivals('one').placeFive(0, 0, 3).stones(0),
    rivals('two').placeFive(0, 0, 3).stones(0),
    rivals('one').atWave(6).placeFive(0, 0, 3).stones(0),
    team.stones(0),
    team.stones(1),
  ]
  expect(new Set(fives.map((five) => five.map((stone) => stone.slice(0, 2)).join())).size).toBe(5)
})

it('a higher level reads the same roll by its own table, so it never gets a worse quality', () => {
  const gains = KEYS.flatMap((key) => {
    const game = rivals(key).player(0, { experience: 0 }).placeFive(0, 0, 3).placeFive(1, 0, 3)
    return qualities(game, 1).map((quality, slot) => Number(quality) - Number(qualities(game, 0)[slot]))
  })
  expect(Math.min(...gains)).toBeGreaterThanOrEqual(0)
  expect(Math.max(...gains)).toBeGreaterThan(0)
})

describe('the field', () => {
  const { board } = aMatch('survivor', 2).run(0)

  it('is a hexagon of radius 18 with its checkpoints at 15', () => {
    expect(board.map.tiles).toHaveLength(3 * 18 * 19 + 1 + 2)
    expect([board.map.entry, board.map.exit]).toEqual([hex(-19, 9), hex(19, -9)])
    expect(board.map.checkpoints.map((at) => hexDistance(at, ORIGIN))).toEqual(Array(6).fill(15))
  })

  it('has single boulders', () => {
    expect(board.towers.map(({ kind }) => kind)).toEqual(Array(24).fill('WALL'))
    expect(board.towers.filter((a) => board.towers.some((b) => hexDistance(a.at, b.at) === 1))).toEqual([])
  })
})

describe('a wave of last survivor', () => {
  it.each([
    [1, 10],
    [9, 10],
    [10, 1],
    [49, 10],
    [50, 1],
    [51, 30],
    [60, 1],
  ])('number %i has %i enemies, however the field has fared', (wave, count) => {
    expect(wavePlan(aMatch('survivor', 2).atWave(wave).player(0, { extraEnemies: 8 }).run(0)).count).toBe(count)
  })

  it('is made of the same enemies, with the same rewards and harm, on unlike fields', () => {
    const game = aMatch('survivor', 2).cleared().atWave(51).fortify(0).skip(0, 1).pass(3000)
    const [first, second] = [0, 1].map((seat) =>
      startBattle(game.run(seat), seededDraws(game.match.combatSeed)).waiting.map((plan) => ({ ...plan, route: 0 })),
    )
    expect(first).toHaveLength(30)
    expect(new Set(first.map((plan) => JSON.stringify({ ...plan, tick: 0 }))).size).toBeGreaterThan(1)
    expect(second).toEqual(first)
  })
})
