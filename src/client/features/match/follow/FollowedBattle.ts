import { clamp } from '../../../../lib/maths'
import { seededDraws } from '../../../../lib/random'
import { wholeRun } from '../../../../match/field'
import { afterWave, battleAt } from '../../../../match/fight'
import { runBattle } from '../../../../rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../../../rules/battle/time'
import { startBattle, waveResult } from '../../../../rules/battle/wave'
import { recordWave, type WaveRecord } from '../../../../rules/recording'
import { BattleClock } from '../../battle/BattleClock'
import type { Fight } from './showing'

/** In real seconds. A gap up to this is closed by playing faster or slower, and a wider one by a jump. */
const WIDEST_GAP = 2
/** The pace changes by this share for each second of the gap, and by no more. */
const STEERING = 0.5

/** A battle that is played here, in step with the server's. */
export class FollowedBattle extends BattleClock {
  constructor(
    readonly fight: Fight,
    private readonly speed: number,
    fromTick: number,
  ) {
    super(runBattle(startBattle(wholeRun(fight.field), seededDraws(fight.combatSeed)), Math.floor(fromTick)))
  }

  get lastTick(): number {
    return battleAt(this.fight.field, this.fight.combatSeed, Infinity).tick
  }

  /** Of the whole wave, for the report. */
  get record(): WaveRecord {
    const { field, combatSeed } = this.fight
    const result = waveResult(wholeRun(field), battleAt(field, combatSeed, Infinity))
    return recordWave(result, wholeRun(afterWave(field, combatSeed).field))
  }

  isNear(tick: number): boolean {
    return Math.abs(this.secondsBehind(tick)) <= WIDEST_GAP
  }

  /** Plays a frame, after which the server will be at `tick`. */
  steer(frameSeconds: number, tick: number): void {
    const gap = this.secondsBehind(tick) - frameSeconds
    this.advance(frameSeconds, this.speed * (1 + clamp(gap, -1, 1) * STEERING))
  }

  /** Nobody hears of the ticks that are skipped. */
  skipTo(tick: number): void {
    runBattle(this.battle, Math.floor(tick))
  }

  private secondsBehind(tick: number): number {
    return (tick - this.battle.tick - this.between) / (this.speed * TICKS_PER_SECOND)
  }
}
