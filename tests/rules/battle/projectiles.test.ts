import { expect, test } from 'vitest'
import { hexesWithin, ORIGIN } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { aField } from '../../support/aField'

const gun = aField().source(-1, 0).tower('TO', 0, 0)

test('a projectile flies at 200 and lands within 15 of its target', () => {
  // 103.9 − 15 at 6⅔ a tick.
  expect(
    gun
      .enemy('NORMAL', 3, 0)
      .fight(1)
      .events('hit')
      .map(({ tick }) => tick),
  ).toEqual([14])
})

test('a projectile leads a walking target', () => {
  // Fired at one 37.3 away that flees at 80, it meets it after 37.3 / (200 − 80) s, at 62.2.
  const { aim } = required(
    gun
      .enemy('NORMAL', 1, 0, { via: [[9, 0]] })
      .fight()
      .ticks(1).battle.projectiles[0],
  )
  expect(Math.abs(aim.x - 62.2)).toBeLessThan(1)
  expect(aim.y).toBe(0)
})

test('a projectile aims again when its target slows', () => {
  const fight = gun
    .source(3, 2)
    .tower('NI', 3, 1)
    .enemy('NORMAL', 3, 0, { via: [[14, 0]] })
    .fight()
    .ticks(1)
  const shot = required(fight.battle.projectiles[0])
  expect(shot.aim.x).toBeGreaterThan(170)

  fight.until(() => fight.enemy().speed === 40)
  const target = fight.enemy()
  const meeting = target.x + (40 * (target.x - shot.previousX)) / (200 - 40)
  expect(Math.abs(shot.aim.x - meeting)).toBeLessThan(1)
})

test('no shot misses a fast enemy, wherever it starts and however it turns', () => {
  const missed = hexesWithin(ORIGIN, 2).filter(({ q, r }) => {
    const { shots, hits } = gun
      .enemy('FAST', q, r, {
        via: [
          [q + 2, r],
          [q + 2, r - 2],
          [q - 1, r - 2],
          [q - 1, r + 12],
        ],
      })
      .fight(8)
      .tower(0, 0)
    return shots === 0 || hits !== shots
  })
  expect(missed).toEqual([])
})

test('a projectile whose target dies is spent, and hurts no bystander', () => {
  const fight = gun.tower('TO', -2, 0).enemy('NORMAL', 1, 0, { health: 10 }).enemy('NORMAL', 1, 0).fight(0.9)
  expect(fight.tower(-2, 0)).toMatchObject({ shots: 1, hits: 0, damage: 0, kills: 0 })
  expect(fight.damageTo(1)).toBe(0)
  expect(fight.battle.projectiles).toEqual([])
})

test('a projectile whose target gets away is spent', () => {
  const fight = gun.enemy('FAST', 2, 0, { via: [[3, 0]], harm: 1 }).fight(1)
  expect(fight.tower(0, 0)).toMatchObject({ shots: 1, hits: 0 })
})

test('a kill is credited once, though two shots land in one tick', () => {
  const fight = gun.tower('TO', -1, 1).enemy('NORMAL', 0, 1, { health: 10 }).fight(1)
  expect([fight.tower(0, 0).shots, fight.tower(-1, 1).shots]).toEqual([1, 1])
  expect(fight.tower(0, 0).kills + fight.tower(-1, 1).kills).toBe(1)
  expect(fight.battle).toMatchObject({ kills: 1, damage: 10 })
  expect(fight.events('killed')).toHaveLength(1)
})
