import type { DrawSource } from '../../lib/random'
import { MOODS, type Mood } from './moods'
import type { Strike } from './sampler'
import { barOf, barsAVerse, BEATS_A_BAR, beatSeconds } from './score'

/** Notes are on the audio clock at least this far ahead, so a stall that is shorter cannot be heard. */
const AHEAD_SECONDS = 2
/** The soonest that a note can be asked for and still be on time. */
const NOTICE_SECONDS = 0.06

/** Puts the score on the audio clock a bar at a time, and changes its mood on the beat. */
export class Conductor {
  private mood: Mood | undefined
  private nextBarAt = 0
  /** The next bar of each mood's piece. */
  private readonly places: Partial<Record<Mood, number>> = {}
  private booked: { at: number; cancel: () => void }[] = []

  constructor(
    private readonly strike: Strike,
    private readonly draws: DrawSource,
  ) {}

  /** To be called a few times a second, and when the mood changes. Without a mood the music stops. */
  advance(mood: Mood | undefined, now: number): void {
    const soonest = now + NOTICE_SECONDS
    if (mood !== this.mood) this.change(mood, soonest)
    if (!mood) return

    this.booked = this.booked.filter(({ at }) => at > now)
    if (this.nextBarAt < now) this.nextBarAt = soonest
    while (this.nextBarAt < now + AHEAD_SECONDS) {
      const place = this.places[mood] ?? 0
      for (const note of barOf(mood, place, this.draws)) {
        this.booked.push({ at: this.nextBarAt + note.at, cancel: this.strike(note, this.nextBarAt) })
      }
      this.places[mood] = place + 1
      this.nextBarAt += BEATS_A_BAR * beatSeconds(mood)
    }
  }

  private change(mood: Mood | undefined, soonest: number): void {
    let cut = soonest
    if (this.mood) {
      const beat = beatSeconds(this.mood)
      if (mood) cut += Math.max(this.nextBarAt - soonest, 0) % beat
      // It will come back with its next tune, so that short rounds do not all open alike.
      const verse = barsAVerse(this.mood)
      this.places[this.mood] = verse * Math.ceil((this.places[this.mood] ?? 0) / verse)
    }
    // The margin is for rounding: a note on that very beat gives way too.
    for (const { at, cancel } of this.booked.splice(0)) if (at > cut - 0.001) cancel()
    this.mood = mood
    this.nextBarAt = cut + (mood ? MOODS[mood].waits * beatSeconds(mood) : 0)
  }
}
