import { hex, sameHex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import type { Battle, BattleEvent, Enemy, Fighter } from '../../src/rules/battle/battle'
import { stepBattle } from '../../src/rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../src/rules/battle/time'
import { oreAt } from '../../src/rules/energy/ore'
import { linkNames } from './boards'

type Logged<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }> & { tick: number }

const LONGEST_WAIT_TICKS = 600 * TICKS_PER_SECOND

/** A battle that a test steps and questions. */
export class Fight {
  private readonly enemies: readonly Enemy[]
  private readonly log: Logged<BattleEvent['type']>[] = []

  constructor(readonly battle: Battle) {
    this.enemies = [...battle.waiting]
  }

  ticks(count: number): this {
    for (let i = 0; i < count; i++) {
      const { tick } = this.battle
      stepBattle(this.battle)
      for (const event of this.battle.events) this.log.push({ ...event, tick })
    }
    return this
  }

  seconds(count: number): this {
    return this.ticks(Math.round(count * TICKS_PER_SECOND))
  }

  /** Steps to the end of the first tick after which something holds. */
  until(holds: (fight: this) => unknown): this {
    while (!holds(this)) {
      if (this.battle.tick > LONGEST_WAIT_TICKS) throw new Error('What the test waits for never happened')
      this.ticks(1)
    }
    return this
  }

  tower(q: number, r: number): Fighter {
    const fighter = this.battle.fighters.find(({ tower }) => sameHex(tower.at, hex(q, r)))
    return required(fighter, `gem at ${q},${r}`)
  }

  /** By the order of coming, dead or alive. */
  enemy(index = 0): Enemy {
    return required(this.enemies[index], `enemy ${index}`)
  }

  damageTo(index = 0): number {
    return this.enemy(index).maxHealth - this.enemy(index).health
  }

  /** What each enemy has lost, in the order of coming, without the noise of rounding. */
  get damages(): number[] {
    return this.enemies.map((_, index) => Number(this.damageTo(index).toFixed(6)))
  }

  /** Steps to the end of the tick in which the first hit lands. */
  untilHit(): this {
    return this.until(() => this.events('hit').length > 0)
  }

  reserve(q: number, r: number): number {
    return required(oreAt(this.battle.network.ore, hex(q, r)), `ore at ${q},${r}`).reserve
  }

  events<Type extends BattleEvent['type']>(type: Type): Logged<Type>[] {
    return this.log.filter((event): event is Logged<Type> => event.type === type)
  }

  get links(): string[] {
    return linkNames(this.battle.network)
  }
}
