import { stepUp, YO } from './notes'
import type { Strike } from './sampler'
import { VOICES, type Cue, type Voice } from './voices'

const MOST_AT_ONCE = 12
/** The din leaves room for what the player must hear. */
const MOST_WITH_DIN = 6
/** Between any two voices of the din. */
const DIN_GAP_SECONDS = 0.07
/** News that would wait longer is stale. */
const LONGEST_WAIT_SECONDS = 4

/** Plays a cue if the limits let it. `speed` is that of the battle that it comes from. */
export type Effects = (cue: Cue, now: number, speed?: number) => void

export function createEffects(strike: Strike): Effects {
  const freeAt = new Map<Voice, number>()
  let dinFreeAt = 0
  let newsFreeAt = 0
  let endings: number[] = []

  return ([name, steps = 0], now, speed = 1) => {
    const voice = VOICES[name]
    const { rank, gap, seconds, notes } = voice
    if ((rank === 'din' && now < dinFreeAt) || now < (freeAt.get(voice) ?? 0)) return

    const start = rank === 'news' ? Math.max(now, newsFreeAt) : now
    endings = endings.filter((end) => end > now)
    if (endings.length >= (rank === 'din' ? MOST_WITH_DIN : MOST_AT_ONCE) || start > now + LONGEST_WAIT_SECONDS) return

    freeAt.set(voice, start + gap)
    endings.push(start + seconds)
    if (rank === 'din') dinFreeAt = now + DIN_GAP_SECONDS
    if (rank === 'news') newsFreeAt = start + seconds

    // Four times the notes at half the level carry the same power, and the gaps can only take from it.
    const share = Math.max(speed, 1) ** -0.5
    for (const note of notes)
      strike({ ...note, pitch: stepUp(note.pitch, steps, YO), level: note.level * share }, start)
  }
}
