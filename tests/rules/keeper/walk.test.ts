import { expect, test } from 'vitest'
import { hex, hexDistance, neighboursOf, type Hex } from '../../../src/lib/hex'
import { keeperOf, treasureOf } from '../../../src/rules/keeper/keeper'
import { routeOf } from '../../../src/rules/map/route'
import { aRun, type TestRun } from '../../support/aRun'
import { LEVELLED } from '../../support/levels'

const START = hex(-1, 4)
const TREASURE = hex(1, 2, -1)
const levelled = aRun({ mode: 'campaign' }).barren().onMap(LEVELLED)
const walked = (from: TestRun, ...places: Hex[]) => places.reduce((run, at) => run.play({ type: 'walk', at }), from)

test('the keeper walks in by the mouth, takes the treasure on its way, and walks out', () => {
  const through = walked(levelled, hex(-1, 2), hex(3, 2))
  expect(through.events).toEqual([
    { type: 'keeperWalked', path: [hex(-1, 2), hex(0, 2, -1), TREASURE, hex(2, 2, -1), hex(3, 2)] },
    { type: 'levelChanged', at: hex(0, 2, -1), from: 0 },
    { type: 'tunnelEntered', at: hex(0, 2, -1), tunnel: 0 },
    { type: 'levelChanged', at: hex(3, 2), from: -1 },
    { type: 'treasureTaken', at: TREASURE, gold: 50 },
  ])
  expect(keeperOf(through.run.board)).toEqual(hex(3, 2))
})

test('climbing a ramp changes level, and enters no tunnel', () => {
  expect(walked(levelled, hex(1, 0), hex(2, 0, 1)).events.slice(1)).toEqual([
    { type: 'levelChanged', at: hex(2, 0, 1), from: 0 },
  ])
})

test('standing over the treasure is not reaching it', () => {
  expect(treasureOf(walked(levelled, hex(1, 2)).run.board)).toEqual(TREASURE)
})

test('the treasure pays ten kills, once between bosses', () => {
  const rich = walked(levelled.atWave(14), TREASURE, START, TREASURE, START)
  expect(rich.run.player).toMatchObject({ gold: 100, totals: { goldEarned: 100 } })
  const beforeBoss = walked(rich.skipWave(), TREASURE, START)
  expect(beforeBoss.run.player.gold).toBe(100)
  expect(walked(beforeBoss.skipWave(), TREASURE).run.player.gold).toBe(200)
})

test('Classic has no gold, so its treasure pays none', () => {
  expect(walked(aRun().onMap(LEVELLED), TREASURE).events.at(-1)).toEqual({
    type: 'treasureTaken',
    at: TREASURE,
    gold: 0,
  })
})

test('a tower stops the keeper on its own level only', () => {
  const walled = levelled.tower('WALL', 3, 0)
  expect(walled.refusalOf({ type: 'walk', at: hex(3, 0) })).toEqual({ code: 'inTheWay' })
  expect(walled.refusalOf({ type: 'walk', at: hex(3, 0, 1) })).toBeUndefined()
})

test('an impossible walk is refused with its cause', () => {
  const penned = neighboursOf(START).reduce((run, { q, r }) => run.tower('WALL', q, r), levelled)
  expect(penned.refusalOf({ type: 'walk', at: hex(5, 5) })).toEqual({ code: 'noWay' })
  expect(levelled.refusalOf({ type: 'walk', at: hex(5, 5, 1) })).toEqual({ code: 'noFooting' })
  expect(levelled.endBuild().refusalOf({ type: 'walk', at: hex(5, 5) })).toEqual({
    code: 'wrongPhase',
    phase: 'select',
  })
})

test('the keeper steps aside for a stone, and never bends the route', () => {
  expect(hexDistance(keeperOf(levelled.place(START.q, START.r).run.board), START)).toBe(1)
  expect(routeOf(walked(levelled, hex(-5, 0)).run.board).hexes).toContainEqual(hex(-5, 0))
})
