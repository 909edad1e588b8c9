import { LOOT_TABLES } from '../../src/content/round'
import { BASE_GEMS, type BaseGem, type TowerKind } from '../../src/content/towers'
import { hex } from '../../src/lib/hex'
import { sum } from '../../src/lib/maths'
import { seededDraws, type DrawSource } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { apply } from '../../src/rules/apply'
import { runBattle } from '../../src/rules/battle/stepBattle'
import { startBattle, waveResult, type WaveResult } from '../../src/rules/battle/wave'
import { isCandidate, keepsOwed } from '../../src/rules/build/keep'
import { towerAt } from '../../src/rules/build/towers'
import type { Change, Command, Refusal, RunEvent } from '../../src/rules/commands'
import { settled } from '../../src/rules/energy/links'
import { finishWave } from '../../src/rules/finishWave'
import { buildPhase, newRun } from '../../src/rules/newRun'
import type { Board, Player, Run, RunSettings, Tower } from '../../src/rules/run'
import { linkNames, SOME_ORE, withOldTower, withOre, withTowerSet } from './boards'
import { deepFreeze } from './deepFreeze'
import { Fight } from './Fight'

type Place = [q: number, r: number]

function drawsThatGive(kind: BaseGem): DrawSource {
  const weights = BASE_GEMS.map((gem) => required(LOOT_TABLES[0]).weights[gem])
  const index = BASE_GEMS.indexOf(kind)
  return () => () => (sum(weights.slice(0, index)) + 0.5) / sum(weights)
}

/** Each step gives a new, frozen run. A command that is refused throws; `refusalOf` asks without throwing. */
class TestRun {
  constructor(
    readonly run: Run,
    /** What the last step caused. */
    readonly events: readonly RunEvent[] = [],
  ) {
    deepFreeze(run)
  }

  // Setting the scene, outside the rules.

  /** The build phase of a later wave. From wave 4 no stone is a miner. */
  atWave(wave: number): TestRun {
    return new TestRun({ ...this.run, phase: buildPhase(wave) })
  }

  player(changes: Partial<Player>): TestRun {
    return new TestRun({ ...this.run, player: { ...this.run.player, ...changes } })
  }

  /** Just enough experience for this level of the keeper. */
  atLevel(level: number): TestRun {
    return this.player({ experience: 25 * (level - 1) * (level + 2) })
  }

  onMap(map: Board['map']): TestRun {
    return this.withBoard({ ...this.run.board, map })
  }

  /** Clears the seed's own ore away. */
  barren(): TestRun {
    return this.withBoard(settled({ ...this.run.board, ore: [] }))
  }

  ore(q: number, r: number, reserve = SOME_ORE, capacity = reserve): TestRun {
    return this.withBoard(withOre(this.run.board, hex(q, r), reserve, capacity))
  }

  /** A tower left from an earlier round. */
  tower(kind: TowerKind, q: number, r: number, quality?: number): TestRun {
    return this.withBoard(withOldTower(this.run.board, kind, hex(q, r), quality))
  }

  set(q: number, r: number, changes: Partial<Tower>): TestRun {
    return this.withBoard(withTowerSet(this.run.board, hex(q, r), changes))
  }

  /** An old miner on ore. */
  source(q: number, r: number, reserve = SOME_ORE, capacity = reserve): TestRun {
    return this.ore(q, r, reserve, capacity).tower('MINER', q, r)
  }

  // Playing, by the rules.

  play(command: Command, draws = this.draws): TestRun {
    const outcome = apply(this.run, command, draws)
    if ('refusal' in outcome) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.code}`)
    return this.after(outcome)
  }

  /** Places whatever stone the seed gives. */
  place(q: number, r: number): TestRun {
    return this.play({ type: 'place', at: hex(q, r) })
  }

  /** Places a stone that turns out to be of this kind and quality, whatever the keeper's level. */
  stone(kind: BaseGem, q: number, r: number, quality = 1): TestRun {
    const placed = this.play({ type: 'place', at: hex(q, r) }, drawsThatGive(kind))
    if (placed.kindAt(q, r) !== kind) throw new Error(`This stone has to be a ${placed.kindAt(q, r)}`)
    return new TestRun(placed.set(q, r, { quality }).run, placed.events)
  }

  remove(q: number, r: number): TestRun {
    return this.play({ type: 'remove', at: hex(q, r) })
  }

  relink(at: Place, to: Place): TestRun {
    return this.play({ type: 'relink', at: hex(...at), to: hex(...to) })
  }

  craft(at: Place, ...others: Place[]): TestRun {
    return this.play({ type: 'craft', at: hex(...at), others: others.map((place) => hex(...place)) })
  }

  endBuild(): TestRun {
    return this.play({ type: 'endBuild' })
  }

  toggleKeep(q: number, r: number): TestRun {
    return this.play({ type: 'toggleKeep', at: hex(q, r) })
  }

  /** Goes on to the wave phase from wherever the round stands, giving any keeps still owed to the earliest stones. */
  startWave(): TestRun {
    const { phase, board } = this.run
    if (phase.name === 'wave') return this
    if (phase.name === 'build') return this.endBuild().startWave()
    const unmarked = board.towers.find((tower) => isCandidate(tower) && !phase.chosen.includes(tower.id))
    if (unmarked && keepsOwed(this.run) > 0) return this.play({ type: 'toggleKeep', at: unmarked.at }).startWave()
    return this.play({ type: 'startWave' })
  }

  /** This round's battle at tick 0. */
  fight(): Fight {
    return new Fight(startBattle(this.startWave().run, this.draws))
  }

  /** Fights this round's wave to its end. With `enemyHealth`, the test does not depend on the balance. */
  fightWave({ enemyHealth, draws = this.draws }: { enemyHealth?: number; draws?: DrawSource } = {}): TestRun {
    const { run } = this.startWave()
    const battle = startBattle(run, draws)
    for (const enemy of battle.waiting) enemy.health = enemyHealth ?? enemy.health
    return this.after(finishWave(run, waveResult(run, runBattle(battle))))
  }

  /** Ends this round's wave without a fight, as if it had gone like this. By default nothing happened in it. */
  skipWave(result: Partial<WaveResult> = {}): TestRun {
    const { run } = this.startWave()
    return this.after(finishWave(run, { ...waveResult(run, startBattle(run, this.draws)), ...result }))
  }

  // Asking.

  refusalOf(command: Command): Refusal | undefined {
    const outcome = apply(this.run, command, this.draws)
    return 'refusal' in outcome ? outcome.refusal : undefined
  }

  towerAt(q: number, r: number): Tower {
    return required(towerAt(this.run.board, hex(q, r)), `tower at ${q},${r}`)
  }

  kindAt(q: number, r: number): TowerKind | undefined {
    return towerAt(this.run.board, hex(q, r))?.kind
  }

  get links(): string[] {
    return linkNames(this.run.board)
  }

  get draws(): DrawSource {
    return seededDraws(this.run.settings.seed)
  }

  /** The seed's draws, except that all those for one purpose give this value. */
  drawsWith(purpose: string, value: number): DrawSource {
    return (...name) => (name[0] === purpose ? () => value : this.draws(...name))
  }

  private withBoard(board: Board): TestRun {
    return new TestRun({ ...this.run, board })
  }

  private after({ run, events }: Change): TestRun {
    return new TestRun(run, events)
  }
}

export type { TestRun }

/** A real run, on a generated map, at the start of its first round. */
export function aRun({
  mode = 'classic',
  seed = 'test',
  difficulty = 'normal',
  ...where
}: Partial<RunSettings> = {}): TestRun {
  return new TestRun(newRun({ mode, seed, difficulty, ...where }, seededDraws(seed)))
}
