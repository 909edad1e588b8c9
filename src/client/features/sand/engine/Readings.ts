import type { Reading } from '../../../../sand/probe'
import { watched } from '../watched'

/** Any faster could not be read, and would cost a render in each frame. */
const SECONDS_BETWEEN = 0.2
/** A screen reader hears of a place once the probe has rested on it this long. */
const SECONDS_TO_REST = 0.5

const same = (a: Reading | undefined, b: Reading | undefined): boolean => JSON.stringify(a) === JSON.stringify(b)

/** Passes on the probe's readings at a pace for people. */
export class Readings {
  readonly shown = watched<Reading | undefined>(undefined)
  /** One for each place, however it changes afterwards. */
  readonly spoken = watched<Reading | undefined>(undefined)
  private latest: Reading | undefined
  private untilShown = 0
  private untilSpoken = Infinity

  take(reading: Reading | undefined, moved: boolean): void {
    this.latest = reading && { ...reading, temperature: Math.round(reading.temperature) || 0 }
    if (moved) this.untilSpoken = SECONDS_TO_REST
  }

  pass(seconds: number): void {
    this.untilShown -= seconds
    this.untilSpoken -= seconds
    if (this.untilShown <= 0 && !same(this.latest, this.shown.get())) {
      this.untilShown = SECONDS_BETWEEN
      this.shown.set(this.latest)
    }
    if (this.untilSpoken <= 0) {
      this.untilSpoken = Infinity
      this.spoken.set(this.latest)
    }
  }
}
