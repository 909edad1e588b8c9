import { sameHex, type Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import { pointAlong } from '../../../rules/battle/walk'
import { floorAlong } from '../levels'
import { placeAt, type Place } from '../space'
import type { WayEvent } from './wayEvents'

const HEXES_PER_SECOND = 5
const LONGEST_SECONDS = 2.4

/** The keeper's walk as it is shown. In the rules it has arrived already. */
export class Stroll {
  path: readonly Hex[] = []
  /** Hexes walked along the path. */
  progress = 0
  private speed = 0
  /** In the order of the way, each with the index of its hex in the path. */
  private milestones: { event: WayEvent; step: number }[] = []

  get walking(): boolean {
    return this.progress < this.path.length - 1
  }

  /** A way that starts where the present one ends is added to it, so that the figure never jumps. */
  follow(way: readonly Hex[]): void {
    const [end, start] = [this.path.at(-1), way[0]]
    const goesOn = this.walking && end && start && sameHex(end, start)
    for (const milestone of this.milestones) milestone.step = goesOn ? milestone.step - Math.floor(this.progress) : 0
    this.path = goesOn ? [...this.path.slice(Math.floor(this.progress), -1), ...way] : way
    this.progress = goesOn ? this.progress % 1 : 0
    const left = this.path.length - 1 - this.progress
    // Steps that come faster than it walks make it hurry, or it would fall ever further behind a held key.
    this.speed = Math.max(HEXES_PER_SECOND * (goesOn ? Math.sqrt(left) : 1), left / LONGEST_SECONDS)
  }

  advance(seconds: number): void {
    if (this.walking) this.progress = Math.min(this.progress + this.speed * seconds, this.path.length - 1)
  }

  get awaited(): WayEvent[] {
    return this.milestones.map(({ event }) => event)
  }

  /** Holds an event of the latest way until the figure is on its hex. */
  expect(event: WayEvent): void {
    this.milestones.push({ event, step: this.path.findLastIndex((at) => sameHex(at, event.at)) })
  }

  /** Lets go of the events that the figure has come to. */
  takeReached(): WayEvent[] {
    const reached = this.milestones.filter(({ step }) => step <= this.progress)
    this.milestones = this.milestones.filter((milestone) => !reached.includes(milestone))
    return reached.map(({ event }) => event)
  }

  /** Where its feet are, or will be so many hexes on. */
  place(ahead = 0): Place {
    const progress = clamp(this.progress + ahead, 0, this.path.length - 1)
    return placeAt(pointAlong(this.path, progress), floorAlong(this.path, progress))
  }
}
