import { describe, expect, test } from 'vitest'
import { hex, neighboursOf } from '../../../src/lib/hex'
import { routeOf } from '../../../src/rules/map/route'
import { puddlesOf } from '../../../src/rules/pours/puddles'
import { tollOf } from '../../../src/rules/pours/toll'
import { hashRun } from '../../../src/rules/recording'
import { aField } from '../../support/aField'
import { aRun } from '../../support/aRun'

const rich = () => aRun({ mode: 'campaign' }).barren().atWave(4).player({ gold: 1000 })
const pour = (element, q, r) => ({ type: 'pour', element, at: hex(q, r) })
const mop = (q, r) => ({ type: 'mop', at: hex(q, r) })
const states = (field) => puddlesOf(field.board).map(({ elements }) => elements.join(' '))

describe('pouring', () => {
  test('costs 25, 30 and 60 gold, in build or in select', () => {
    const poured = rich()
      .play(pour('water', 0, 0))
      .play(pour('oil', 0, 0))
      .endBuild()
      .play(pour('lava', 1, 0))
    expect(poured.run.player.gold).toBe(1000 - 25 - 30 - 60)
    expect(poured.events).toEqual([{ type: 'poured', element: 'lava', at: hex(1, 0) }])
  })

  test('is refused with the reason', () => {
    const eight = [0, 1, 2, 3].reduce((run, q) => run.play(pour('oil', q, 0)).play(pour('water', q, 0)), rich())
    const oil = pour('oil', 0, 0)
    expect(aRun().player({ gold: 99 }).refusalOf(oil)).toEqual({ code: 'campaignOnly' })
    expect(rich().player({ gold: 29 }).refusalOf(oil)).toEqual({ code: 'cannotAfford', price: 30, gold: 29 })
    expect(rich().tower('WALL', 0, 0).refusalOf(oil)).toEqual({ code: 'occupied' })
    expect(rich().play(oil).refusalOf(oil)).toEqual({ code: 'alreadyPoured' })
    expect(rich().refusalOf(pour('oil', 40, 0))).toEqual({ code: 'offMap' })
    expect(rich().refusalOf({ ...oil, at: rich().run.board.map.exit })).toEqual({ code: 'landmark' })
    expect(eight.refusalOf(pour('oil', 0, 1))).toEqual({ code: 'tooManyPours', most: 8 })
    expect(rich().startWave().refusalOf(oil)).toEqual({ code: 'wrongPhase', phase: 'wave' })
  })

  test('keeps stones off the hex until it is mopped, which leaves the run as it was', () => {
    const poured = rich()
      .play(pour('oil', 0, 0))
      .play(pour('lava', 0, 0))
    expect(poured.refusalOf({ type: 'place', at: hex(0, 0) })).toEqual({ code: 'poured' })
    expect(poured.refusalOf(mop(1, 0))).toEqual({ code: 'nothingPoured' })
    expect(poured.play(mop(0, 0)).events).toEqual([{ type: 'mopped', at: hex(0, 0), gold: 90 }])
    expect(hashRun(poured.play(mop(0, 0)).run)).toBe(hashRun(rich().run))
  })

  test('lasts one wave, and is counted', () => {
    const { board, player } = rich()
      .play(pour('oil', 0, 0))
      .play(pour('lava', 1, 0))
      .skipWave({ pourDamage: 7 }).run
    expect(board).not.toHaveProperty('pours')
    expect(board.towers).toEqual([])
    expect(player.totals.pours).toEqual({ count: 2, damage: 7 })
  })
})

describe('what the reaction table makes of pours', () => {
  const slick = () => aField().pour('oil', 1, 0).pour('oil', 2, 0).pour('oil', 3, 0).pour('oil', 5, 0)

  test('lava lights the oil that it touches, and the fire runs to the first gap', () => {
    expect(states(slick())).toEqual(['oil', 'oil', 'oil', 'oil'])
    expect(states(slick().pour('lava', 0, 0))).toEqual(['oil fire', 'oil fire', 'oil fire', 'oil', 'lava'])
    expect(states(slick().pour('lava', 3, 0))).toEqual(['oil fire', 'oil fire', 'oil lava fire', 'oil'])
  })

  test('a Volcano lights oil within its range, if it has power', () => {
    const volcano = (q) => slick().tower('VOLCANO', q, 0)
    expect(states(volcano(7).source(8, 0))).toEqual(['oil', 'oil', 'oil', 'oil fire'])
    expect(states(volcano(8).source(9, 0))).toEqual(['oil', 'oil', 'oil', 'oil'])
    expect(states(volcano(7))).toEqual(['oil', 'oil', 'oil', 'oil'])
  })

  test('water beside a powered link carries its current along the puddle, and oil does not', () => {
    const puddle = aField().pour('water', 1, 0).pour('water', 2, 0).pour('oil', 3, 0).pour('water', 4, 0)
    expect(states(puddle.source(0, 0).tower('TO', -1, 0))).toEqual([
      'water electricity',
      'water electricity',
      'oil',
      'water',
    ])
    expect(states(puddle.source(0, 0))).toEqual(['water', 'water', 'oil', 'water'])
    expect(states(puddle.miner(0, 0).tower('TO', -1, 0))).toEqual(['water', 'water', 'oil', 'water'])
  })

  test('so does water beside the middle of a long link', () => {
    expect(states(aField().source(0, 0).source(3, 0).pour('water', 1, 1).pour('water', 1, -2))).toEqual([
      'water electricity',
      'water',
    ])
  })

  test('oil floats on water, and burns there', () => {
    expect(states(aField().pour('water', 1, 0).pour('oil', 1, 0).pour('lava', 0, 0))).toEqual([
      'water oil fire',
      'lava',
    ])
  })

  test('water on lava makes steam and stone, which light nothing', () => {
    expect(states(aField().pour('lava', 0, 0).pour('water', 0, 0).pour('oil', 1, 0))).toEqual(['stone steam', 'oil'])
  })
})

describe('in a wave', () => {
  const standing = (field, kind = 'BOSS') => field.enemy(kind, 1, 0, { health: 1000 })

  test.each([
    ['lava', 20, aField().pour('lava', 1, 0)],
    ['burning oil', 20, aField().pour('oil', 1, 0).pour('lava', 2, 0)],
    ['burning oil on lava', 40, aField().pour('oil', 1, 0).pour('lava', 1, 0)],
    ['steam', 50, aField().pour('water', 1, 0).pour('lava', 1, 0)],
    ['live water', 20, aField().pour('water', 1, 0).source(0, 0).source(-1, 0)],
    ['plain water', 0, aField().pour('water', 1, 0)],
    ['plain oil', 0, aField().pour('oil', 1, 0)],
  ])('a second in %s takes %i of 1000 health, through armour and shields', (_, damage, field) => {
    const fight = standing(field, 'SKELETON').fight(1)
    expect(fight.damages).toEqual([damage])
    expect(fight.battle.pourDamage).toBeCloseTo(damage)
  })

  test('oil slows to 60%, only while it is underfoot', () => {
    const fight = aField()
      .pour('oil', 1, 0)
      .enemy('NORMAL', 0, 0, { via: [[9, 0]] })
      .fight()
    const speedOn = (q) =>
      fight
        .until(() => fight.enemy().at.q === q)
        .ticks(2)
        .enemy().speed
    expect([0, 1, 2].map(speedOn)).toEqual([80, 48, 80])
  })

  test('flyers pass over, even a pour on a deck at their own level', () => {
    const fight = standing(aField().pour('lava', 1, 0).pour('lava', 1, 0, 1).pour('oil', 1, 0, 1), 'BAT').fight(1)
    expect([fight.damageTo(), fight.enemy().speed]).toEqual([0, 80])
  })

  test('when the ore runs out the current stops, and the fire goes on', () => {
    const field = aField().source(-1, 0, 0.2).tower('VOLCANO', 0, 0).pour('water', 1, 0).pour('oil', 1, 0)
    const fight = standing(field).fight()
    const elements = () => [...fight.battle.puddles.values()].flatMap(({ harms }) => harms).sort()
    expect(elements()).toEqual(['electricity', 'fire'])
    fight.until(() => fight.events('oreSpent').length > 0)
    expect(elements()).toEqual(['fire'])
  })

  test('the toll foretells what a walk through them costs', () => {
    const field = aField().pour('lava', 1, 0).pour('oil', 2, 0).pour('oil', 3, 0).pour('oil', 3, -1)
    const fight = field
      .enemy('NORMAL', 0, 0, {
        via: [
          [6, 0],
          [0, 0],
        ],
        health: 1000,
      })
      .fight(10)
    const { path, spec } = fight.enemy()
    const toll = tollOf(puddlesOf(field.board), path, spec)
    // A hex takes 34.64 / 80 = 0.433 s, and 0.722 s in oil: twice (0.433 + 2 × 0.722) s at 2%.
    expect(toll).toEqual({ crossings: 6, health: expect.closeTo(0.0751, 4), delay: expect.closeTo(4 * 0.2887, 3) })
    // Each of the four edges of the puddles can be a tick early or late.
    expect(Math.abs(fight.damageTo() - 75.1)).toBeLessThan((4 * 20) / 30)
  })
})

describe('quenched lava', () => {
  const quench = (run, { q, r }) => run.play(pour('lava', q, r)).play(pour('water', q, r))

  test('is a wall after the wave, and not before', () => {
    const at = routeOf(rich().run.board).hexes[3]
    const poured = quench(rich(), at)
    expect(poured.fight().enemy().path).toContainEqual(at)
    expect(poured.skipWave().kindAt(at.q, at.r)).toBe('WALL')
    expect(poured.skipWave().events).toContainEqual({ type: 'walled', at })
  })

  test('crumbles where a wall would cut the route', () => {
    const [first, second, ...rest] = neighboursOf(rich().run.board.map.checkpoints[0])
    const ringed = rest.reduce((run, { q, r }) => run.tower('WALL', q, r), rich())
    const after = quench(quench(ringed, first), second).skipWave()
    expect([first, second].map(({ q, r }) => after.kindAt(q, r))).toEqual(['WALL', undefined])
  })
})
