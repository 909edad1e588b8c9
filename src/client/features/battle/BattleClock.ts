import type { Battle, BattleEvent } from '../../../rules/battle/battle'
import { isOver, stepBattle } from '../../../rules/battle/stepBattle'
import { TICKS_PER_SECOND } from '../../../rules/battle/time'
import { createEmitter } from '../../app/emitter'
import type { BattleFeed } from '../../scene/contract'

/** A slow frame catches up this much at most, so that a stall is never followed by a burst of ticks. */
const LONGEST_FRAME_SECONDS = 0.25

/** Turns real time into whole ticks of a battle. */
export class BattleClock implements BattleFeed {
  between = 0
  private readonly events = createEmitter<BattleEvent>()
  readonly onEvent = this.events.subscribe

  constructor(readonly battle: Battle) {}

  advance(frameSeconds: number, speed: number): void {
    this.between += Math.min(frameSeconds, LONGEST_FRAME_SECONDS) * speed * TICKS_PER_SECOND
    for (; this.between >= 1; this.between--) {
      if (isOver(this.battle)) continue
      stepBattle(this.battle)
      this.battle.events.forEach(this.events.emit)
    }
  }
}
