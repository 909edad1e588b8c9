import type { BattleEvent } from '../../../rules/battle/battle'
import type { Painter } from '../draw/Painter'
import type { Effect } from './effect'

/** The real seconds for which one tower, or one enemy, shows no second event of a kind that comes thick and fast. */
const RESTS: Partial<Record<BattleEvent['type'], number>> = {
  shot: 0.2,
  blast: 0.3,
  hit: 0.16,
  hurt: 0.4,
  blocked: 0.35,
  dodged: 0.5,
}
const CALM_REST = 0.35

/** The effects under way. A faster battle shows no more of them, so they never heap up into a glare. */
export class Playlist {
  private readonly playing: { effect: Effect; startsAt?: number }[] = []
  private readonly shownAt = new WeakMap<object, Partial<Record<BattleEvent['type'], number>>>()

  get length(): number {
    return this.playing.length
  }

  /** Whether an event is to be shown. With `most` effects playing the routine ones are not, and at twice that none. */
  admits(event: BattleEvent, now: number, most: number, calm: boolean): boolean {
    const rest = RESTS[event.type]
    if (rest === undefined || event.type === 'oreSpent') return this.length < most * 2
    const subject = 'enemy' in event ? event.enemy : event.by
    const shownAt = this.shownAt.get(subject) ?? {}
    const rested = now - (shownAt[event.type] ?? -Infinity) >= Math.max(rest, calm ? CALM_REST : 0)
    if (!rested || this.length >= most) return false
    shownAt[event.type] = now
    this.shownAt.set(subject, shownAt)
    return true
  }

  add(effects: readonly Effect[], calm: boolean): void {
    for (const effect of effects) if (!(calm && effect.showy)) this.playing.push({ effect })
  }

  draw(paint: Painter, now: number, calm: boolean): void {
    let kept = 0
    for (const play of this.playing) {
      // Timed from its first frame, so that the briefest is seen even at a few frames a second.
      play.startsAt ??= now + (play.effect.delay ?? 0)
      const age = (now - play.startsAt) / play.effect.seconds
      if (age >= 1) continue
      if (age >= 0) play.effect.draw(paint, age, calm)
      this.playing[kept++] = play
    }
    this.playing.length = kept
  }
}
