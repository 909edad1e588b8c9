import { transfer } from 'comlink'
import { SAND_TICKS_PER_SECOND } from '../../../../content/elements'
import type { Discovery } from '../../../../content/reactions'
import type { Point } from '../../../../lib/hex'
import type { Brush } from '../../../../sand/brush'
import type { Turn } from '../../../../sand/Sandbox'
import { createEmitter } from '../../../app/emitter'
import { Hand } from '../tools/Hand'
import { Display } from '../view/Display'
import { watched } from '../watched'
import { Finds } from './Finds'
import { Lease } from './Lease'
import type { SandLink } from './link'
import { rememberedPause } from './pause'
import { Readings } from './Readings'

/** A slow device runs the world slower, rather than falling ever further behind. */
const MOST_TICKS_A_TURN = 4

/** The sandbox's loop. The page pulls the world from the worker a turn at a time, and only when it has a reason to. */
export class Driver implements SandLink {
  readonly lease = new Lease()
  readonly display = new Display()
  readonly hand = new Hand()
  readonly readings = new Readings()
  /** Whether there is a scene yet. */
  readonly ready = watched(false)
  readonly paused = rememberedPause()
  readonly canUndo = watched(false)
  readonly discoveries = createEmitter<Discovery[]>()
  readonly pours = createEmitter<Brush>()
  private finds = new Finds()
  private changes = 0
  /** Whether the scene was changed other than by a turn. */
  private stale = false
  private settled = false
  private inFlight = false
  private ticksOwed = 0
  private stepsOwed = 0
  private probedAt: Point | undefined
  private spare: Turn['spare']

  get host(): SandLink['host'] {
    return this.lease.host
  }

  readonly fittingSize: SandLink['fittingSize'] = () => this.display.viewport.fittingSize()
  readonly png = (): Promise<Blob> => this.display.png()
  readonly revision = (): number => this.changes

  readonly refresh = (): void => {
    this.ready.set(true)
    this.finds = new Finds()
    this.display.viewport.fit()
    this.noteChange()
  }

  step(): void {
    this.paused.set(true)
    this.stepsOwed++
  }

  undo(): void {
    if (!this.ready.get()) return
    this.hand.cancel()
    void this.host.undo()
    this.noteChange()
  }

  /** To a world that fills the canvas. */
  clear(): void {
    if (!this.ready.get()) return
    const { width, height } = this.fittingSize()
    void this.host.clear(width, height)
    this.refresh()
  }

  /** One animation frame. While the world `waits`, a change of scene is still shown. */
  advance(seconds: number, waits: boolean): void {
    this.display.draw()
    this.hand.pass(seconds)
    this.readings.pass(seconds)
    this.ticksOwed = Math.min(this.ticksOwed + seconds * SAND_TICKS_PER_SECOND, MOST_TICKS_A_TURN)
    if (this.inFlight || !this.ready.get()) return

    // Rounded, or a 60 Hz display's jitter would give some frames no tick and others two.
    const due = Math.max(Math.round(this.ticksOwed), 0)
    this.ticksOwed -= due
    const strokes = due > 0 ? this.hand.takeStrokes(due) : []
    const touched = this.stale || strokes.length > 0
    const runs = !waits && !this.paused.get() && (touched || !this.settled)
    const ticks = (runs ? due : 0) + this.stepsOwed
    const { probeAt } = this.hand
    if (touched || ticks > 0 || probeAt !== this.probedAt)
      this.play({ strokes, ticks, probeAt, spare: this.spare }).catch(() => this.lease.failed.set(true))
  }

  private noteChange(): void {
    this.stale = true
    this.changes++
  }

  private async play(turn: Turn): Promise<void> {
    const acts = turn.ticks > 0 || turn.strokes.length > 0
    const differs = acts || this.stale
    const probeMoved = turn.probeAt !== this.probedAt
    if (acts) this.changes++
    if (turn.strokes[0]) this.pours.emit(turn.strokes[0].brush)
    this.stale = false
    this.stepsOwed = 0
    this.probedAt = turn.probeAt

    // Taken now, since the scene may be another by the time of the report.
    const { finds } = this
    this.inFlight = true
    const report = await this.host.play(transfer(turn, turn.spare ? [turn.spare.buffer] : []))
    this.inFlight = false

    this.spare = this.display.show(report.frame, differs)?.pixels
    this.settled = report.settled
    this.canUndo.set(report.canUndo)
    this.readings.take(report.reading, probeMoved)
    const earned = finds.earned(report.found, turn.strokes.length > 0)
    if (earned.length > 0) this.discoveries.emit(earned)
  }
}
