/** A frame after a rest comes with the whole rest as its delta, which nothing should leap by. */
export const LONGEST_FRAME = 0.25

export class SceneClock {
  /** Seconds of unpaused drawing, for effects that run their course. */
  now = 0
  /** Seconds of idle motion. It stands still whenever frames are drawn only on demand. */
  idle = 0
  private busyUntil = 0

  advance(delta: number, lively: boolean): void {
    const step = Math.min(delta, LONGEST_FRAME)
    this.now += step
    if (lively) this.idle += step
  }

  /** Asks for frames for a while, even if nothing else moves. */
  keepBusy(seconds: number): void {
    this.busyUntil = Math.max(this.busyUntil, this.now + seconds)
  }

  get busy(): boolean {
    return this.now <= this.busyUntil
  }
}
