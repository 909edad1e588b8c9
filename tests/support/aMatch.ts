import { CLOCKS, type MatchSpeed, type OnlineMode } from '../../src/content/online'
import type { TowerKind } from '../../src/content/towers'
import { hex } from '../../src/lib/hex'
import { act } from '../../src/match/act'
import { finishingMove } from '../../src/match/autoFinish'
import { runOf, type Field } from '../../src/match/field'
import { join, newLobby } from '../../src/match/lobby'
import type { Action, Match, News, Step } from '../../src/match/match'
import { passTime } from '../../src/match/passTime'
import type { Denied } from '../../src/match/refusals'
import { fieldIndexOf, fieldOf, isCommitted, living, seatOf, withField } from '../../src/match/seats'
import { tableOf } from '../../src/match/table'
import { isCandidate } from '../../src/rules/build/keep'
import { towerAt } from '../../src/rules/build/towers'
import type { Command } from '../../src/rules/commands'
import { buildPhase } from '../../src/rules/newRun'
import type { Player, Run } from '../../src/rules/run'
import { keyHashOf, signWith } from '../../src/server/secrets'
import { withOldTower, withOre } from './boards'
import { deepFreeze } from './deepFreeze'

/** A match as the server would drive it. Whatever is refused throws; `refusalOf` asks without changing anything. */
export class TestMatch {
  /** All that has happened. */
  readonly log: News[] = []
  readonly present = new Set<number>()
  readonly sign
  onStep: (step: Step) => void = () => undefined

  constructor(
    public match: Match,
    readonly key: string,
  ) {
    this.sign = signWith(key)
  }

  take(step: Step | Denied): this {
    if ('refusal' in step) throw new Error(`Refused: ${step.refusal.code}`)
    this.match = deepFreeze(step.match)
    this.log.push(...step.news)
    this.onStep(step)
    return this
  }

  join(name: string): this {
    this.take(join(this.match, `secret of ${name}`, name))
    this.present.add(this.match.seats.find((seat) => seat.name === name).id)
    return this
  }

  attempt(seat: number, action: Action, { id = this.seat(seat).acked + 1, turn = this.match.wave } = {}) {
    return act(this.match, seat, { id, turn, action }, this)
  }

  ask(seat: number, action: Action): this {
    return this.take(this.attempt(seat, action))
  }

  refusalOf(seat: number, action: Action, request = {}) {
    const outcome = this.attempt(seat, action, request)
    return 'refusal' in outcome ? outcome.refusal : undefined
  }

  play(seat: number, command: Command): this {
    return this.ask(seat, { type: 'play', command })
  }

  place(seat: number, q: number, r: number): this {
    return this.play(seat, { type: 'place', at: hex(q, r) })
  }

  /** Five in a row, eastwards from (q, r). */
  placeFive(seat: number, q: number, r: number): this {
    for (let step = 0; step < 5; step++) this.place(seat, q + step, r)
    return this
  }

  /** Ready without a stone. */
  skip(...seats: number[]): this {
    for (const seat of seats) this.play(seat, { type: 'endBuild' }).play(seat, { type: 'startWave' })
    return this
  }

  /** Plays the rest of the seat's turn as the clock would. */
  finish(seat: number): this {
    while (!isCommitted(this.match, seat)) this.play(seat, finishingMove(this.run(seat)) as Command)
    return this
  }

  pass(milliseconds: number): this {
    return this.take(passTime(this.match, milliseconds, this))
  }

  passUntil(done: () => boolean, step = 100): this {
    for (let steps = 0; !done(); steps++) {
      if (steps > 100_000) throw new Error('It never happened')
      this.pass(step)
    }
    return this
  }

  /** Runs the clock out and fights the wave. */
  fight(): this {
    return this.passUntil(() => this.match.stage !== 'build', 1000).passUntil(() => this.match.stage !== 'wave', 1000)
  }

  // Setting the scene, outside the rules.

  edit(seat: number, change: (field: Field) => Field): this {
    this.match = withField(this.match, fieldIndexOf(this.match, seat), change(fieldOf(this.match, seat)))
    return this
  }

  editAll(change: (field: Field) => Field): this {
    this.match = { ...this.match, fields: this.match.fields.map(change) }
    return this
  }

  player(seat: number, changes: Partial<Player>): this {
    return this.edit(seat, (field) => ({ ...field, player: { ...field.player, ...changes } }))
  }

  /** From wave 4 no stone is a miner. */
  atWave(wave: number): this {
    this.match = { ...this.match, wave }
    return this.editAll((field) => ({
      ...field,
      hands: field.hands.map((hand) => ({ ...hand, phase: buildPhase(wave) })),
    }))
  }

  /** Without the boulders, so that any hex is free. */
  cleared(): this {
    return this.editAll((field) => ({ ...field, board: { ...field.board, towers: [] } }))
  }

  /** An old tower. In co-op it is the seat's own. */
  tower(seat: number, kind: TowerKind, q: number, r: number, changes = {}): this {
    const owned = this.match.setup.mode === 'coop' && kind !== 'WALL' ? { owner: seat } : {}
    return this.edit(seat, (field) => {
      const board = withOldTower(field.board, kind, hex(q, r))
      const towers = board.towers.with(-1, { ...board.towers.at(-1), ...owned, ...changes })
      return { ...field, board: { ...board, towers } }
    })
  }

  /** A battery by the entry on endless ore, which kills at one hit. */
  fortify(seat: number): this {
    this.edit(seat, (field) => ({ ...field, board: withOre(field.board, hex(-16, 6), 1e12, 1e12) }))
    this.tower(seat, 'MINER', -16, 6)
    for (const [q, r] of [
      [-17, 7],
      [-16, 7],
      [-15, 6],
      [-17, 6],
      [-15, 5],
      [-16, 5],
    ] as const) {
      this.tower(seat, 'TO', q, r, { stars: 1e15 })
    }
    return this
  }

  // Asking.

  seat(id: number) {
    return seatOf(this.match, id)
  }

  run(seat: number): Run {
    return runOf(fieldOf(this.match, seat), seat)
  }

  at(seat: number, q: number, r: number) {
    return towerAt(this.run(seat).board, hex(q, r))
  }

  /** The seat's stones of this round, in the order of placing, such as `TA2`. */
  stones(seat: number): string[] {
    return this.run(seat)
      .board.towers.filter(isCandidate)
      .map(({ kind, quality }) => kind + quality)
  }

  get statuses() {
    return tableOf(this.match, this.present).seats.map(({ status }) => status)
  }

  get alive() {
    return living(this.match).map(({ id }) => id)
  }

  /** By seat. */
  get places() {
    return this.match.seats.map(({ report }) => report?.place)
  }
}

export const NAMES = ['Orihime', 'Hikoboshi', 'Magpie', 'Vega']

export function aLobby(mode: OnlineMode, players: number, { key = 'key', speed = 1 as MatchSpeed } = {}): TestMatch {
  const digits = Buffer.from(key).toString('hex').padEnd(64, '0')
  const setup = { mode, speed, clocks: CLOCKS }
  const lobby = new TestMatch(newLobby({ id: 'ABCDEF', keyHash: keyHashOf(digits), setup }), digits)
  for (const name of NAMES.slice(0, players)) lobby.join(name)
  return lobby
}

export function aMatch(...opening: Parameters<typeof aLobby>): TestMatch {
  const lobby = aLobby(...opening)
  for (const { id } of lobby.match.seats) lobby.ask(id, { type: 'setReady', ready: true })
  return lobby.ask(0, { type: 'start' })
}
