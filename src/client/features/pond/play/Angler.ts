import { SPECIES, type Fish } from '../../../../content/fish'
import { endOf, isNibbling, stepCast, type Cast, type CastEnd, type CastPhase } from '../../../../rules/fishing/cast'
import { STEPS_PER_SECOND } from '../../../../rules/fishing/fight'
import { createEmitter } from '../../../app/emitter'

/** What most needs the player's attention within a phase. */
export type Sign = 'nibble' | 'tight' | 'slack' | 'gather' | 'steady'

/** All that React draws from. It changes with the phase and the sign, never with a mere frame. */
export interface AnglerView {
  phase: CastPhase | 'ready'
  sign: Sign
  fish?: Fish
  /** Fish that got away since the last one landed. */
  losses: number
  wantsLure: boolean
}

/** The line is too tight, or the fish is about to run. */
export const mustLetGo = ({ sign, fish }: AnglerView): boolean =>
  sign === 'tight' || (sign === 'gather' && fish !== undefined && SPECIES[fish.id].family !== 'leaper')

export interface Thrown {
  cast: Cast
  onEnd: (end: CastEnd) => void
}

const LONGEST_FRAME = 0.1
/** A press that was meant for the lost fish must not cast again, and wipe out what went wrong. */
const REST_STEPS = 0.7 * STEPS_PER_SECOND
/** Frames that add up to a whole step may fall short of it in the last bit. */
const ROUNDING = 1e-6

function signOf(cast: Cast): Sign {
  if (cast.phase !== 'fighting') return isNibbling(cast) ? 'nibble' : 'steady'
  const { tension, move } = cast.fight
  const [low, high] = cast.tackle.rod.bounds
  if (tension > high) return 'tight'
  if (tension < low) return 'slack'
  return move === 'gather' ? 'gather' : 'steady'
}

/** Runs one cast after another in fixed steps, from frames of any length and one button. */
export class Angler {
  cast?: Cast
  readonly changes = createEmitter<AnglerView>()
  readonly steps = createEmitter<Cast>()
  /** Gives the seconds that the frame was allowed. */
  readonly frames = createEmitter<number>()
  private view: AnglerView = { phase: 'ready', sign: 'steady', losses: 0, wantsLure: false }
  private onEnd?: Thrown['onEnd']
  /** Presses and releases, one to a step, so that the shortest tap counts. */
  private edges: boolean[] = []
  private owedSteps = 0
  private attempts = 0
  private readonly throwLine: (wantsLure: boolean, attempt: number) => Thrown

  constructor(throwLine: Angler['throwLine']) {
    this.throwLine = throwLine
  }

  readonly getView = (): AnglerView => this.view

  get held(): boolean {
    return this.edges.at(-1) ?? this.cast?.held ?? false
  }

  press(): void {
    if (this.cast && !endOf(this.cast)) this.setHeld(true)
    else if (!this.cast || this.cast.phase === 'landed' || this.cast.steps >= REST_STEPS) this.begin()
  }

  release(): void {
    this.setHeld(false)
  }

  toggleLure(): void {
    this.show({ wantsLure: !this.view.wantsLure })
  }

  advance(frameSeconds: number): void {
    const seconds = Math.min(frameSeconds, LONGEST_FRAME)
    this.owedSteps += seconds * STEPS_PER_SECOND
    for (; this.owedSteps > 1 - ROUNDING; this.owedSteps--) if (this.cast) this.step(this.cast)
    this.frames.emit(seconds)
  }

  private setHeld(held: boolean): void {
    if (this.cast && held !== this.held) this.edges.push(held)
  }

  private begin(): void {
    const { cast, onEnd } = this.throwLine(this.view.wantsLure, this.attempts++)
    this.cast = cast
    this.onEnd = onEnd
    this.edges = []
    this.show({ phase: cast.phase, sign: 'steady', fish: cast.fish })
  }

  private step(cast: Cast): void {
    stepCast(cast, this.edges.shift() ?? cast.held)
    this.steps.emit(cast)
    const [phase, sign] = [cast.phase, signOf(cast)]
    if (phase === this.view.phase && sign === this.view.sign) return
    const end = endOf(cast)
    const losses = end === 'landed' ? 0 : this.view.losses + (end && end !== 'early' ? 1 : 0)
    this.show({ phase, sign, losses })
    if (end) this.onEnd?.(end)
  }

  private show(change: Partial<AnglerView>): void {
    this.view = { ...this.view, ...change }
    this.changes.emit(this.view)
  }
}
