import { describe, expect, test } from 'vitest'
import type { EnemyKind } from '../../../src/content/enemies'
import type { PourElement } from '../../../src/content/pours'
import { TOWER_KINDS, TOWERS, type TowerKind } from '../../../src/content/towers'
import { hex, type Hex } from '../../../src/lib/hex'
import { seededDraws } from '../../../src/lib/random'
import { createBattle } from '../../../src/rules/battle/createBattle'
import { withTower } from '../../../src/rules/build/place'
import { suppliesOf } from '../../../src/rules/energy/supply'
import { gridOf, stepsFrom } from '../../../src/rules/map/grid'
import { pathFinder } from '../../../src/rules/map/path'
import { puddlesOf } from '../../../src/rules/pours/puddles'
import type { Board } from '../../../src/rules/run'
import { aField } from '../../support/aField'
import { aRun } from '../../support/aRun'
import { withOldTower, withOre } from '../../support/boards'
import { Fight } from '../../support/Fight'
import { LEVELLED } from '../../support/levels'

const EMPTY: Board = { ...aField().board, map: LEVELLED }

/** The first hex has a miner on ore. */
const built = (source: Hex, ...towers: [TowerKind, Hex][]): Board =>
  towers.reduce(
    (board, [kind, at]) => withOldTower(board, kind, at),
    withOldTower(withOre(EMPTY, source, 50, 50), 'MINER', source),
  )

function fight(network: Board, seconds: number, ...enemies: [EnemyKind, ...Hex[]][]): Fight {
  const plans = enemies.map(([kind, ...path]) => ({ kind, path, health: 1e6 }))
  return new Fight(createBattle({ network, enemies: plans, health: 100, random: seededDraws('')('') })).seconds(seconds)
}

const isHurt = (network: Board, at: Hex, kind: EnemyKind = 'NORMAL') => fight(network, 3, [kind, at]).damageTo() > 0

describe('one hex on two levels', () => {
  const pathPast = (towers: Hex[], from: Hex, to: Hex) =>
    pathFinder(
      gridOf(LEVELLED),
      towers.map((at) => ({ at })),
    )(from, to)

  test('holds a tower on each', () => {
    const board = withTower(withOldTower(EMPTY, 'WALL', hex(3, 0)), { kind: 'WALL', at: hex(3, 0, 1) })
    expect(board).toMatchObject({ towers: [{ at: hex(3, 0) }, { at: hex(3, 0, 1) }] })
  })

  test('a wall blocks only its own level', () => {
    expect(pathPast([hex(3, 0)], hex(1, 0), hex(5, 0))).toEqual([
      hex(1, 0),
      hex(2, 0, 1),
      hex(3, 0, 1),
      hex(4, 0, 1),
      hex(5, 0),
    ])
    expect(pathPast([hex(3, 0, 1)], hex(3, -1), hex(3, 1))).toEqual([hex(3, -1), hex(3, 0), hex(3, 1)])
    expect(pathPast([hex(1, 2)], hex(-1, 2), hex(3, 2))).toContainEqual(hex(1, 2, -1))
  })

  test('a stair takes the place of the flat step, both ways, and there is no other way off a deck', () => {
    expect(stepsFrom(LEVELLED, hex(1, 0))).not.toContainEqual(hex(2, 0))
    expect(stepsFrom(LEVELLED, hex(2, 0))).not.toContainEqual(hex(1, 0))
    expect(stepsFrom(LEVELLED, hex(2, 0, 1))).toEqual([hex(3, 0, 1), hex(1, 0)])
  })

  test('a tunnel takes no stone, but the ground over it does', () => {
    expect(withTower(EMPTY, { kind: 'WALL', at: hex(1, 2, -1) })).toEqual({ refusal: { code: 'underground' } })
    expect(withTower(EMPTY, { kind: 'WALL', at: hex(1, 2) })).toHaveProperty('towers')
  })

  test('ore hurts 5 a second on its own level, and nobody over or under it', () => {
    const board = withOre(withOre(EMPTY, hex(3, 0), 50, 50), hex(1, 2), 50, 50)
    const places = [hex(3, 0), hex(3, 0, 1), hex(1, 2), hex(1, 2, -1)]
    expect(fight(board, 2, ...places.map((at): [EnemyKind, Hex] => ['NORMAL', at])).damages).toEqual([10, 0, 10, 0])
  })

  test('a link between miners hurts 10 a second under the bridge, and nobody on it', () => {
    const board = built(hex(3, -1), ['MINER', hex(3, 1)])
    expect(fight(board, 2, ['NORMAL', hex(3, 0)], ['NORMAL', hex(3, 0, 1)]).damages).toEqual([20, 0])
  })
})

describe('power', () => {
  const supplyOfLast = (board: Board) => suppliesOf(board).get(board.nextTowerId - 1)

  test('follows a ramp, but does not jump to a deck from beside or beneath it', () => {
    expect(supplyOfLast(built(hex(1, 0), ['TA', hex(2, 0, 1)]))).toBeDefined()
    expect(supplyOfLast(built(hex(2, 1), ['TA', hex(2, 0, 1)]))).toBeUndefined()
    expect(supplyOfLast(built(hex(2, 0), ['TA', hex(2, 0, 1)]))).toBeUndefined()
  })

  test('two miners in a line link across a gap on one level only', () => {
    expect(supplyOfLast(built(hex(3, -2), ['MINER', hex(3, 0)]))).toBeDefined()
    expect(supplyOfLast(built(hex(3, -2), ['MINER', hex(3, 0, 1)]))).toBeUndefined()
  })

  test('an aura keeps to its level', () => {
    expect(supplyOfLast(built(hex(1, 0), ['DE', hex(1, 1)], ['TA', hex(2, 0, 1)]))?.auras).toEqual([])
    expect(supplyOfLast(built(hex(1, 0), ['DE', hex(2, 0, 1)], ['TA', hex(3, 0, 1)]))?.auras).toEqual([1])
  })
})

describe('pours', () => {
  const poured = (board: Board, ...pours: [PourElement, Hex][]): Board => ({
    ...board,
    pours: pours.map(([element, at]) => ({ element, at })),
  })
  const elementsOn = (board: Board) => puddlesOf(board).map(({ elements }) => elements.join(' '))

  test('hurt on their own level, and nobody over or under them', () => {
    const board = poured(EMPTY, ['lava', hex(3, 0, 1)], ['lava', hex(4, 0)], ['lava', hex(1, 2)])
    const hurt = (...places: Hex[]) => places.map((at) => isHurt(board, at))
    expect(hurt(hex(3, 0, 1), hex(4, 0), hex(1, 2))).toEqual([true, true, true])
    expect(hurt(hex(3, 0), hex(4, 0, 1), hex(1, 2, -1))).toEqual([false, false, false])
  })

  test('neither mix with nor light those on another level', () => {
    const board = poured(EMPTY, ['lava', hex(3, 0)], ['water', hex(3, 0, 1)], ['oil', hex(4, 0, 1)], ['oil', hex(4, 0)])
    expect(elementsOn(board)).toEqual(['lava', 'water', 'oil', 'oil fire'])
  })

  test('on a deck take no current from a link beneath it, and no fire from a Volcano there', () => {
    const network = built(hex(3, -2), ['VOLCANO', hex(3, -1)])
    const onLevel = (z: number) => elementsOn(poured(network, ['water', hex(3, 0, z)], ['oil', hex(4, 0, z)]))
    expect([0, 1].map(onLevel)).toEqual([
      ['water electricity', 'oil fire'],
      ['water', 'oil'],
    ])
  })

  test('are refused in a tunnel', () => {
    const run = aRun({ mode: 'campaign' }).barren().onMap(LEVELLED).player({ gold: 100 })
    const refusals = [0, -1].map((z) => run.refusalOf({ type: 'pour', element: 'oil', at: hex(1, 2, z) }))
    expect(refusals).toEqual([undefined, { code: 'underground' }])
  })
})

describe('shooting across levels', () => {
  const withGem = (kind: TowerKind, at: Hex) => built(hex(at.q, at.r - 1), [kind, at])
  const onDeck = built(hex(1, 0), ['TO', hex(2, 0, 1)])

  test.each(TOWER_KINDS.filter((kind) => TOWERS[kind].attack && kind !== 'VOLCANO'))(
    'a tunnel shelters from %s',
    (kind) => {
      const board = withGem(kind, hex(1, 2 - (TOWERS[kind].attack.minRange ?? 1)))
      expect([isHurt(board, hex(1, 2)), isHurt(board, hex(1, 2, -1))]).toEqual([true, false])
    },
  )

  test('Volcano reaches into a tunnel, and not up to a flyer', () => {
    const board = withGem('VOLCANO', hex(1, 1))
    expect([isHurt(board, hex(1, 2, -1)), isHurt(board, hex(0, 1, 1), 'BAT')]).toEqual([true, false])
  })

  test.each<[TowerKind, Hex]>([
    ['THUNDER', hex(1, 1)],
    ['MALACHITE', hex(1, 1)],
    ['FIREWORKS', hex(1, -2)],
  ])('what %s spreads from an enemy on the ground does not reach one below it', (kind, at) => {
    const { damages } = fight(withGem(kind, at), 4, ['NORMAL', hex(1, 2)], ['NORMAL', hex(1, 2, -1)])
    expect(damages.map((damage) => damage > 0)).toEqual([true, false])
  })

  test('a shot in the air is spent if its target goes underground first', () => {
    const chase = fight(withGem('TO', hex(-3, 2)), 1 / 30, ['NORMAL', hex(-1, 2), hex(0, 2, -1)])
    expect(chase.battle.projectiles).toHaveLength(1)
    chase.enemy().progress = 1
    expect(chase.seconds(3).damageTo()).toBe(0)
  })

  test('from the open ground a tower hits both over and under a bridge', () => {
    const board = withGem('TO', hex(3, -1))
    expect([isHurt(board, hex(3, 0, 1)), isHurt(board, hex(3, 0))]).toEqual([true, true])
  })

  test('the deck screens those on it from those under it, and a tower under it from flyers', () => {
    const below = withGem('TO', hex(3, 0))
    expect([isHurt(below, hex(4, 0, 1)), isHurt(below, hex(3, 1, 1), 'BAT'), isHurt(below, hex(3, 1))]).toEqual([
      false,
      false,
      true,
    ])
    expect([isHurt(onDeck, hex(3, 0)), isHurt(onDeck, hex(3, 1))]).toEqual([false, true])
  })

  test("on the deck a Diamond's range of 3 is 4", () => {
    expect([isHurt(onDeck, hex(2, -4)), isHurt(onDeck, hex(2, -5))]).toEqual([true, false])
    expect(isHurt(withGem('TO', hex(-5, 0)), hex(-5, 4))).toBe(false)
  })
})
