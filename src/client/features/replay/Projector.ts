import { clamp } from '../../../lib/maths'
import { isOver, runBattle } from '../../../rules/battle/stepBattle'
import type { RunEvent } from '../../../rules/commands'
import type { Replay } from '../../../rules/replay'
import { createEmitter } from '../../app/emitter'
import { Reel } from './Reel'
import { SPEEDS, viewOf, type ReplayView, type Transport } from './replayView'

const SECONDS_A_COMMAND = 0.5
const LONGEST_FRAME_SECONDS = 0.25
const VIEW_EVERY_SECONDS = 0.2
/** A seek looks at the clock after this many ticks. */
const TICKS_A_STRIDE = 30

/** Plays a reel in real time, and seeks in slices short enough for the page to stay alive. */
export class Projector {
  readonly lastWave: number
  private readonly reel: Reel
  private transport: Transport = { paused: false, speed: 1 }
  private view: ReplayView
  private sinceStep = 0
  private sinceView = 0
  private readonly views = createEmitter<ReplayView>()
  private readonly runEvents = createEmitter<RunEvent>()
  readonly subscribe = this.views.subscribe
  readonly onRunEvent = this.runEvents.subscribe
  readonly getView = (): ReplayView => this.view

  constructor(replay: Replay, fromWave = 1) {
    this.lastWave = Math.max(replay.recording.waves.length, 1)
    this.reel = new Reel(replay)
    this.view = viewOf(this.reel.frame, this.transport)
    this.seek(fromWave)
  }

  dismissEnding(): void {
    this.publish({ endingSeen: true })
  }

  setPaused(paused: boolean): void {
    this.publish({ paused })
  }

  changeSpeed(steps: number): void {
    const speed = SPEEDS[SPEEDS.findIndex((each) => each === this.transport.speed) + steps]
    if (speed) this.publish({ speed })
  }

  /** Sets out for the start of a wave's round. Unless that is known already, `continueSeek` does the work. */
  seek(wanted: number): void {
    const wave = clamp(wanted, 1, this.lastWave)
    this.reel.jumpTowards(wave)
    this.sinceStep = 0
    this.publish({ seeking: this.hasReached(wave) ? undefined : wave, endingSeen: false })
  }

  continueSeek(milliseconds: number): void {
    const { seeking } = this.transport
    if (seeking === undefined) return
    const until = performance.now() + milliseconds
    do {
      const battle = this.reel.frame.runner?.battle
      if (battle && !isOver(battle)) runBattle(battle, battle.tick + TICKS_A_STRIDE)
      else this.reel.step()
    } while (!this.hasReached(seeking) && performance.now() < until)

    if (this.hasReached(seeking)) return this.publish({ seeking: undefined })
    // The board is left as it was: drawing each one on the way would take longer than the seek.
    this.view = { ...this.view, soughtTo: this.reel.frame.run.phase.wave }
    this.views.emit(this.view)
  }

  advance(frameSeconds: number): void {
    const { paused, seeking, speed } = this.transport
    const before = this.reel.frame
    if (paused || seeking !== undefined || before.ending) return

    const seconds = Math.min(frameSeconds, LONGEST_FRAME_SECONDS)
    if (before.runner) {
      before.runner.advance(seconds, speed)
      if (isOver(before.runner.battle)) this.step()
    } else {
      this.sinceStep += seconds * speed
      while (this.sinceStep >= SECONDS_A_COMMAND && !this.reel.frame.runner && !this.reel.frame.ending) {
        this.sinceStep -= SECONDS_A_COMMAND
        this.step()
      }
    }
    this.sinceView += seconds
    if (this.reel.frame !== before || (before.runner && this.sinceView >= VIEW_EVERY_SECONDS)) this.publish()
  }

  private step(): void {
    if (this.reel.frame.runner) this.sinceStep = 0
    this.reel.step().forEach(this.runEvents.emit)
  }

  private hasReached(wave: number): boolean {
    return this.reel.frame.run.phase.wave >= wave || this.reel.frame.ending !== undefined
  }

  private publish(change?: Partial<Transport>): void {
    this.transport = { ...this.transport, ...change }
    this.view = viewOf(this.reel.frame, this.transport)
    this.sinceView = 0
    this.views.emit(this.view)
  }
}
