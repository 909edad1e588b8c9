import { describe, expect, test } from 'vitest'
import { aRun, type TestRun } from '../support/aRun'

const start = aRun().barren()
const reserves = ({ run }: TestRun): number[] => run.board.ore.map(({ reserve }) => reserve)

test('a cleared wave opens the next round, with the health that is left', () => {
  const { run, events } = start.place(0, 0).skipWave({ health: 60, kills: 3, leaks: 2 })
  expect(run.phase).toEqual({ name: 'build', wave: 2, stonesPlaced: 0, chosen: [] })
  expect(run.player).toMatchObject({ health: 60, experience: 30 })
  expect(events).toEqual([{ type: 'waveCleared', wave: 1, leaks: 2 }])
})

test('ten kills reach level 2', () => {
  expect(start.skipWave({ kills: 5 }).skipWave({ kills: 5 }).events).toContainEqual({ type: 'levelReached', level: 2 })
})

test('totals and each tower’s tally add up over waves', () => {
  // A laser's 82.5 kills each of the 5 + 7 weak enemies, of 35 health, with one shot of 0.15.
  const { run } = start.source(-13, 5).tower('SILVER', -13, 6).tower('DE', -12, 5).fightWave().fightWave()
  expect(run.player.totals).toMatchObject({ wavesCleared: 2, kills: 12, leaks: 0, damage: 420 })
  expect(run.board.towers[1]).toMatchObject({ kills: 12, damage: 420 })
  // The aura has a target for one tick of each kill.
  expect(run.player.totals.oreUsed).toBeCloseTo(12 * (0.15 + 0.05 / 30))
  // The last enemies come after 4 and 5.6 seconds, and fall in that tick.
  expect(run.player.totals.ticks).toBe(121 + 169)
})

describe('ore', () => {
  const mined = start.ore(0, 0, 4, 20).ore(1, 0, 19, 20).ore(2, 0, 0, 40)

  test('regains 15% of its capacity after a wave, and no more than fits', () => {
    expect(reserves(mined.skipWave())).toEqual([7, 20, 6])
  })

  test('that regrows makes its miner a source again', () => {
    const dark = mined.tower('MINER', 2, 0).tower('TO', 3, 0)
    expect(dark.links).toEqual([])
    expect(dark.skipWave().links).toEqual(['2,0 3,0'])
  })

  test.each([10, 15])('is refilled by a starfall after the boss of wave %i', (wave) => {
    const run = mined.atWave(wave).skipWave()
    expect(reserves(run)).toEqual([20, 20, 40])
    expect(run.events).toContainEqual({ type: 'starfall' })
  })
})

describe('the end of a run', () => {
  test('wave 10 wins, and the player may play on', () => {
    const won = start.atWave(10).skipWave()
    expect(won.run.phase).toMatchObject({ name: 'won', wave: 10 })
    expect(won.events.at(-1)).toEqual({ type: 'won' })
    expect(won.play({ type: 'playOn' }).run.phase).toEqual({ name: 'build', wave: 11, stonesPlaced: 0, chosen: [] })
  })

  test('no other wave wins', () => {
    expect([9, 15].map((wave) => start.atWave(wave).skipWave().run.phase.name)).toEqual(['build', 'build'])
  })

  test('a wave that all gets through takes all 100 health and is not cleared', () => {
    const { run, events } = start.fightWave()
    expect(run.phase).toMatchObject({ name: 'lost', wave: 1 })
    expect(run.player).toMatchObject({ health: 0, totals: { wavesCleared: 0, leaks: 5 } })
    expect(events).toEqual([{ type: 'lost' }])
  })

  test('the battle stops at the leak that takes the last health', () => {
    expect(start.player({ health: 30 }).fightWave().run.player).toMatchObject({ health: 0, totals: { leaks: 2 } })
  })

  test('a lost run keeps the board as the battle left it, with no regrowth', () => {
    // The ore pays for one shot of 0.15, which kills one enemy.
    const lost = start.player({ health: 20 }).source(-13, 5, 0.2, 50).tower('SILVER', -13, 6).fightWave()
    expect(reserves(lost)).toEqual([0.05])
    expect(lost.towerAt(-13, 6).kills).toBe(1)
  })

  test('a boss that gets through loses the run', () => {
    expect(start.atWave(10).fightWave().events).toEqual([{ type: 'lost' }])
  })
})
