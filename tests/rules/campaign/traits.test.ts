import { describe, expect, test } from 'vitest'
import type { TowerKind } from '../../../src/content/towers'
import { hex } from '../../../src/lib/hex'
import { waveRoute } from '../../../src/rules/battle/wave'
import { aField } from '../../support/aField'
import { aRun } from '../../support/aRun'

const fed = (kind: TowerKind, reserve = 100) => aField().source(0, 0, reserve).tower(kind, 1, 0)
const oneShot = (kind: TowerKind) => fed(kind, 0.15)
const EASTWARDS = { via: [[14, 1]] as [number, number][] }

describe('flying', () => {
  test('takes the way of the empty map, one level up, over a wall that walkers go round', () => {
    const empty = aRun({ mode: 'campaign' })
    const walled = empty.tower('WALL', 0, 0)
    const { path } = walled.atWave(14).fight().enemy()
    expect(path).toEqual(waveRoute(empty.run).hexes.map(({ q, r }) => hex(q, r, 1)))
    expect(path).toContainEqual(hex(0, 0, 1))
    expect(walled.atWave(13).fight().enemy().path).not.toContainEqual(hex(0, 0))
  })

  test('is safe from ore and from links', () => {
    const overBoth = aField().source(0, 0).miner(2, 0).ore(1, 0).enemy('BAT', 1, 0).enemy('NORMAL', 1, 0)
    expect(overBoth.fight(2).damages).toEqual([0, 30])
  })

  test('is out of the reach of a Volcano, which spends nothing on it, but not of other towers', () => {
    const fight = fed('VOLCANO').enemy('BAT', 2, 0).fight(1)
    expect([fight.damageTo(), fight.reserve(0, 0)]).toEqual([0, 100])
    expect(fed('TO').hitOf(1, 0, 'BAT')).toBe(30)
  })
})

describe('evasion', () => {
  /** A fight with a Weasel in which every draw gives `luck`. */
  function weasel(kind: TowerKind, luck: number) {
    const fight = fed(kind).enemy('WEASEL', 2, 0).fight()
    fight.battle.random = () => luck
    return fight
  }

  test('dodges 35% of projectiles, with their effects', () => {
    expect(weasel('TO', 0.349).seconds(3).damages).toEqual([0])
    expect(weasel('TO', 0.35).seconds(3).damages).toEqual([90])
    expect(weasel('NI', 0.349).seconds(3).enemy().speed).toBe(160)
  })

  test.each(['SILVER', 'THUNDER', 'BOW', 'BELL', 'MIRROR', 'VOLCANO', 'LIGHTHOUSE'] as const)(
    'fails against %s',
    (kind) => {
      expect(weasel(kind, 0).ticks(1).events('hit')).toHaveLength(1)
    },
  )

  test.each(['NI', 'JADE'] as const)('fails once %s has slowed it', (kind) => {
    const fight = weasel(kind, 0.9).untilHit()
    fight.battle.random = () => 0
    expect(fight.seconds(5).events('dodged')).toEqual([])
  })

  test('fails in amber, and works again when it is free', () => {
    const fight = fed('AMBER').tower('DE', 0, 1).enemy('WEASEL', 2, 0).fight()
    fight.battle.random = () => 0.9
    fight.untilHit().battle.random = () => 0
    // Two shots a second: one lands inside the trap, and the next two come after it.
    expect([fight.seconds(1.5).events('hit').length, fight.events('dodged').length]).toEqual([2, 2])
  })
})

describe('a shield', () => {
  test('blocks twelve hits, however hard', () => {
    const fight = aField().source(0, 0).tower('TO', 1, 0, 5).enemy('DARUMA', 2, 0).fight(12)
    expect([fight.events('blocked').length, fight.damageTo()]).toEqual([12, 0])
    expect(fight.seconds(1).damageTo()).toBe(480)
  })

  test("is gone after three seconds of a Volcano's ticks", () => {
    // Then 60 a second, less the Daruma's 19 armour.
    expect(fed('VOLCANO').enemy('DARUMA', 2, 0).fight(4).damages).toEqual([41])
  })

  test('lets poison through', () => {
    const fight = oneShot('NU').enemy('DARUMA', 2, 0).fight(4)
    expect([fight.damageTo(), fight.enemy().shield]).toEqual([20, 11])
  })
})

describe('a rush', () => {
  test('is 2.5 times as fast for the last 2 seconds of every 5 since the enemy came', () => {
    const late = aField().enemy('BOAR', -14, 1, { ...EASTWARDS, arrivesAt: 30 })
    const fight = late.fight(1)
    const strides = Array.from({ length: 7 }, () => {
      const { x } = fight.enemy()
      return Math.round(fight.seconds(1).enemy().x - x)
    })
    expect(strides).toEqual([80, 80, 80, 200, 200, 80, 80])
  })

  // Jade has four stacks by then.
  test.each([
    ['NI', 40],
    ['JADE', 64],
  ] as const)('does not come while %s slows it', (kind, speed) => {
    expect(fed(kind).enemy('BOAR', 2, 0).fight(4).enemy().speed).toBeCloseTo(speed)
  })
})

describe('regeneration', () => {
  function wounded(field: ReturnType<typeof aField>) {
    const fight = field.enemy('MUSHROOM', 2, 0, { health: 1000 }).fight()
    fight.enemy().health = 800
    return fight
  }

  test('heals 1% of the full health a second, and no further than that', () => {
    const fight = wounded(aField())
    expect(fight.seconds(10).enemy().health).toBeCloseTo(900)
    expect(fight.seconds(20).enemy().health).toBe(1000)
  })

  test.each([
    ['NU', 2],
    ['JADE', 5],
  ] as const)("stops for as long as %s's poison lasts", (kind, seconds) => {
    const fight = wounded(oneShot(kind)).untilHit()
    const { health } = fight.enemy()
    expect(fight.seconds(seconds).enemy().health).toBeCloseTo(health - 10 * seconds)
    expect(fight.seconds(1).enemy().health).toBeCloseTo(health - 10 * seconds + 10)
  })
})

describe('a blink', () => {
  test('takes the hit, and then goes four hexes along the path', () => {
    const fight = fed('MIRROR').enemy('TEAPOT', 0, 1, EASTWARDS).fight().ticks(1)
    expect([fight.damageTo(), fight.enemy().at]).toEqual([75, hex(4, 1)])
  })

  test('comes once in five seconds', () => {
    const blinks = fed('MIRROR').enemy('TEAPOT', 2, 0).fight(11).events('blinked')
    expect(blinks.map(({ tick }) => tick)).toEqual([0, 150, 300])
  })

  test('stops at the end of the path, where the enemy gets through', () => {
    const nearlyThere = fed('MIRROR').enemy('TEAPOT', 0, 1, { via: [[2, 1]], harm: 7 })
    expect(nearlyThere.fight().ticks(2).battle).toMatchObject({ leaks: 1, health: 93 })
  })

  test('never comes while Amber keeps hitting, though the trap rests', () => {
    const fight = fed('AMBER').enemy('TEAPOT', 2, 0).fight(20)
    expect([fight.events('hit').length, fight.events('blinked').length]).toEqual([20, 0])
  })

  test("comes back five seconds after Amber's last hit", () => {
    // Both shots fly the same way at the same moments, and Amber's lands first.
    const fight = oneShot('AMBER').source(4, 0).tower('TO', 3, 0).enemy('TEAPOT', 2, 0).fight().untilHit()
    expect(fight.ticks(149).events('blinked')).toHaveLength(0)
    expect(fight.ticks(1).events('blinked')).toHaveLength(1)
  })
})

describe('disarming', () => {
  const shotsAt = (field: ReturnType<typeof aField>, q: number) => field.enemy('LUTE', q, 0).fight(5).tower(1, 0).shots

  test('silences a tower next to the enemy, but not one a hex further', () => {
    expect([shotsAt(fed('TO'), 2), shotsAt(fed('TO'), 3)]).toEqual([0, 5])
  })

  test('fails under a powered aura', () => {
    expect([shotsAt(fed('TO').tower('DE', 0, 1), 2), shotsAt(fed('TO').tower('DE', 1, 2), 2)]).toEqual([10, 0])
  })

  test('ends when the enemy has gone by', () => {
    // It leaves hex (1,1) after half a hex, 17.3 units, which at 80 a second is in the seventh tick.
    const fight = fed('TO').enemy('LUTE', 1, 1, EASTWARDS).fight(1)
    expect(fight.events('shot')[0]?.tick).toBe(6)
  })
})

describe('an ore thief', () => {
  test("takes 0.4% of a source's capacity a second from two hexes, and each thief takes its own", () => {
    const robbed = aField().source(0, 0, 100).enemy('RAT', 2, 0)
    expect(robbed.fight(10).reserve(0, 0)).toBeCloseTo(96)
    expect(robbed.enemy('RAT', 0, 1).fight(10).reserve(0, 0)).toBeCloseTo(92)
  })

  test('gets nothing from three hexes, nor from ore without a miner', () => {
    const fight = aField().source(0, 0, 100).ore(4, 0, 100).enemy('RAT', 3, 0).fight(10)
    expect([fight.reserve(0, 0), fight.reserve(4, 0)]).toEqual([100, 100])
  })

  test('can put the network out, and then takes no more', () => {
    // 0.0008 a second from 0.2 leaves less than 0.1 after 125 seconds.
    const fight = fed('DE', 0.2).enemy('RAT', 0, 1).fight(124)
    expect(fight.links).toEqual(['0,0 1,0'])
    expect(fight.seconds(20).links).toEqual([])
    expect(fight.reserve(0, 0)).toBeCloseTo(0.1, 3)
  })
})

describe('an armour aura', () => {
  // Silver hits for 82.5 and the Bell for 45. The Samurai's better armour is 34, and the Imp's 49.
  const guarded = (kind: TowerKind) => fed(kind).enemy('NORMAL', 2, 0).enemy('SAMURAI', 4, 0)
  const firstHit = (field: ReturnType<typeof aField>) => field.fight().untilHit().damageTo()

  test('adds its better armour to others within two hexes, against both types', () => {
    expect([firstHit(guarded('SILVER')), firstHit(guarded('BELL'))]).toEqual([82.5 - 10 - 34, 45 - 5 - 34])
  })

  test('does not reach three hexes, nor cover its bearer', () => {
    expect(firstHit(fed('SILVER').enemy('NORMAL', 2, 0).enemy('SAMURAI', 5, 0))).toBe(82.5 - 10)
    expect(firstHit(fed('SILVER').enemy('SAMURAI', 2, 0))).toBe(82.5 - 34)
  })

  test('of several, only the strongest counts', () => {
    expect(firstHit(guarded('SILVER').enemy('IMP', 3, 0).enemy('SAMURAI', 3, 1))).toBe(82.5 - 10 - 49)
  })

  test('does nothing against pure damage', () => {
    expect(firstHit(guarded('TO'))).toBe(30)
  })
})
