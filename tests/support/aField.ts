import { ENEMIES, type EnemyKind } from '../../src/content/enemies'
import type { PourElement } from '../../src/content/pours'
import { STARTING_HEALTH } from '../../src/content/round'
import type { TowerKind } from '../../src/content/towers'
import { hex, hexesBetween, hexesWithin, ORIGIN, type Hex } from '../../src/lib/hex'
import { seededDraws } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { createBattle, type EnemyPlan } from '../../src/rules/battle/createBattle'
import { towerAt } from '../../src/rules/build/towers'
import { settled } from '../../src/rules/energy/links'
import { suppliesOf, type Supply } from '../../src/rules/energy/supply'
import { aloft } from '../../src/rules/map/route'
import type { Board, Tower } from '../../src/rules/run'
import { linkNames, SOME_ORE, withOldTower, withOre, withTowerSet } from './boards'
import { deepFreeze } from './deepFreeze'
import { Fight } from './Fight'

interface EnemyOptions extends Pick<EnemyPlan, 'health' | 'arrivesAt' | 'harm'> {
  /** Corners of its walk, each along an axis from the one before. Without any it stands still. */
  via?: [q: number, r: number][]
}

const ENDLESS_HEALTH = 1_000_000

const EMPTY_BOARD: Board = {
  map: { tiles: hexesWithin(ORIGIN, 15), entry: hex(-15, 0), exit: hex(15, 0), checkpoints: [] },
  ore: [],
  towers: [],
  links: [],
  dragged: [],
  nextTowerId: 0,
}

const lineTo = (path: Hex[], corner: Hex): Hex[] => [
  ...path,
  ...required(hexesBetween(required(path.at(-1)), corner), 'axis to walk along'),
  corner,
]

/** Each step gives a new field, with the network settled as it would be in play. */
class Field {
  constructor(
    readonly board: Board,
    private readonly enemies: readonly EnemyPlan[],
  ) {
    deepFreeze(board)
  }

  ore(q: number, r: number, reserve = SOME_ORE): Field {
    return new Field(withOre(this.board, hex(q, r), reserve, reserve), this.enemies)
  }

  tower(kind: TowerKind, q: number, r: number, quality?: number): Field {
    return new Field(withOldTower(this.board, kind, hex(q, r), quality), this.enemies)
  }

  set(q: number, r: number, changes: Partial<Tower>): Field {
    return new Field(withTowerSet(this.board, hex(q, r), changes), this.enemies)
  }

  miner(q: number, r: number): Field {
    return this.tower('MINER', q, r)
  }

  /** A miner on ore. */
  source(q: number, r: number, reserve = SOME_ORE): Field {
    return this.ore(q, r, reserve).miner(q, r)
  }

  pour(element: PourElement, q: number, r: number, z = 0): Field {
    const pours = [...(this.board.pours ?? []), { element, at: hex(q, r, z) }]
    return new Field({ ...this.board, pours }, this.enemies)
  }

  remove(q: number, r: number): Field {
    const gone = required(towerAt(this.board, hex(q, r)), `tower at ${q},${r}`)
    const towers = this.board.towers.filter((tower) => tower !== gone)
    return new Field(settled({ ...this.board, towers }), this.enemies)
  }

  /** The same towers linked afresh, as after a blackout. */
  rewired(): Field {
    return new Field(settled({ ...this.board, links: [] }), this.enemies)
  }

  /** It outlasts any fight unless it is given a `health`. */
  enemy(kind: EnemyKind, q: number, r: number, { via = [], ...plan }: EnemyOptions = {}): Field {
    const way = via.map((corner) => hex(...corner)).reduce(lineTo, [hex(q, r)])
    const path = ENEMIES[kind].traits.includes('flying') ? way.map(aloft) : way
    return new Field(this.board, [...this.enemies, { kind, path, health: ENDLESS_HEALTH, ...plan }])
  }

  get links(): string[] {
    return linkNames(this.board)
  }

  /** Undefined for a dark tower. */
  supplyOf(q: number, r: number): Supply | undefined {
    return suppliesOf(this.board).get(required(towerAt(this.board, hex(q, r)), `tower at ${q},${r}`).id)
  }

  isPowered(q: number, r: number): boolean {
    return this.supplyOf(q, r) !== undefined
  }

  /** What the tower's first hit really takes from a lone enemy beside it. */
  hitOf(q: number, r: number, against: EnemyKind = 'NORMAL'): number {
    const fight = new Field(this.board, []).enemy(against, q, r + 1).fight()
    const firstHit = () => fight.events('hit').find(({ by }) => by === fight.tower(q, r))
    fight.until(firstHit)
    return required(firstHit()).damage
  }

  fight(seconds = 0): Fight {
    const random = seededDraws('field')('combat')
    const battle = createBattle({ network: this.board, enemies: this.enemies, health: STARTING_HEALTH, random })
    return new Fight(battle).seconds(seconds)
  }
}

/** Bare ground with no rounds and no route, for the rules of energy and combat. */
export const aField = (): Field => new Field(EMPTY_BOARD, [])
