import type { Discovery } from '../../../../content/reactions'

/** Tells the player's finds in one scene from what happened there before the first stroke. */
export class Finds {
  private readonly seen = new Set<Discovery>()
  private drawnOn = false

  /** Takes all that the world has found after a turn, and gives what is new and the player's. */
  earned(found: readonly Discovery[], drew: boolean): Discovery[] {
    const fresh = found.filter((one) => !this.seen.has(one))
    for (const one of fresh) this.seen.add(one)
    this.drawnOn ||= drew
    return this.drawnOn ? fresh : []
  }
}
