import { expect, test } from 'vitest'
import { isOver } from '../../../src/rules/battle/stepBattle'
import { litCheckpoints } from '../../../src/rules/battle/wave'
import { routeOf } from '../../../src/rules/map/route'
import { aRun, type TestRun } from '../../support/aRun'

const start = aRun().barren()
const harmsOf = (run: TestRun) => run.fight().battle.waiting.map(({ harm }) => harm ?? 0)

test('enemies come an interval apart, the first after one', () => {
  const fight = start.fight().ticks(24)
  expect(fight.battle.enemies).toHaveLength(0)
  expect(fight.ticks(1).battle.enemies).toHaveLength(1)
  expect(fight.ticks(23).battle.enemies).toHaveLength(1)
  expect(fight.ticks(1).battle.enemies).toHaveLength(2)
})

test('Time: an interval of 22.5 ticks carries its remainder', () => {
  const arrivals = start
    .atWave(6)
    .fight()
    .battle.waiting.map(({ arrivesAt }) => arrivesAt)
  expect(arrivals).toEqual([23, 45, 68, 90, 113, 135, 158, 180, 203, 225])
})

test.each([
  [1, [20, 20, 20, 20, 20]],
  [2, [14, 14, 14, 14, 14, 15, 15]],
  [3, [11, 11, 11, 11, 11, 11, 11, 11, 12]],
  [10, [100]],
])('the enemies of wave %i carry 100 damage between them', (wave, harms) => {
  expect(harmsOf(start.atWave(wave)).sort()).toEqual(harms)
})

test('chance decides who carries the odd points', () => {
  const orders = ['a', 'b', 'c', 'd'].map((seed) => harmsOf(aRun({ seed }).atWave(2)).join())
  expect(new Set(orders).size).toBeGreaterThan(1)
})

test('enemies walk the route around the towers, and the wave is over when the last has left', () => {
  const run = start.tower('WALL', 0, 0).player({ invulnerable: true })
  const fight = run.fight().until(({ battle }) => isOver(battle))
  const steps = routeOf(run.run.board).hexes.length - 1
  expect(fight.battle.leaks).toBe(5)
  expect(fight.enemy().path).not.toContainEqual({ q: 0, r: 0, z: 0 })
  expect(fight.battle.tick).toBe(4 * 30 + Math.ceil(((steps * 34.641) / 80) * 30))
})

test('checkpoints light as the rearmost enemy passes them, and go out with the last enemy', () => {
  const route = routeOf(start.run.board)
  const fight = start.fight()
  const lit = (): number => litCheckpoints(fight.battle, route)
  expect(lit()).toBe(0)
  for (const [index, step] of route.checkpointSteps.entries()) {
    fight.until(() => fight.enemy(3).progress >= step)
    expect(lit()).toBe(index)
    fight.until(() => fight.enemy(4).progress >= step)
    expect(lit()).toBe(index + 1)
  }
  fight.until(({ battle }) => isOver(battle))
  expect(lit()).toBe(0)
})

test('nothing that a player does shifts the draws of a wave: its harm, its elites or its combat', () => {
  const drawsIn = (run: TestRun) => {
    const { waiting, random } = run.atWave(13).fight().battle
    return [waiting.map(({ harm, elite }) => [harm, elite]), random(), random()]
  }
  const idle = aRun({ mode: 'campaign' }).barren().player({ gold: 300, invulnerable: true })
  const busy = idle.source(0, 0).tower('TO', 1, 0).atWave(4).place(0, 1).endBuild().play({ type: 'reroll' }).fightWave()
  expect(drawsIn(busy.player({ invulnerable: false }))).toEqual(drawsIn(idle.player({ invulnerable: false })))
})
