import { between, pick, type DrawSource, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import type { Instrument } from './instruments'
import { MOODS, type Mood } from './moods'
import { OCTAVE, pitchOf, readLine, stepUp, type Line, type Note, type Scale } from './notes'

export const BEATS_A_BAR = 4
const TUNE_BARS = 8
const INTERLUDE_BARS = 4
/** A flute holds its level while a string's dies away, so it needs less. */
const LEAD_LEVELS: Partial<Record<Instrument, number>> = { flute: 0.24, bell: 0.3 }
const STRING_LEAD_LEVEL = 0.55
const GRACE_SECONDS = 0.07

export const beatSeconds = (mood: Mood): number => 60 / MOODS[mood].beatsAMinute

export const barsAVerse = (mood: Mood): number => TUNE_BARS + INTERLUDE_BARS + MOODS[mood].silentBars

const inTurn = <T>(items: ArrayLike<T>, turn: number): T => required(items[turn % items.length])

/** What a koto player may do with a long note: lead into it from above, add the octave below, or pluck it again. */
function ornamented(note: Note, scale: Scale, beat: number, random: Random): Note[] {
  if (note.instrument !== 'koto' || note.seconds < 1.4 * beat) return [note]
  const soft = { ...note, level: note.level / 2 }
  const ornaments = [
    [],
    note.at > 0 ? [{ ...soft, pitch: stepUp(note.pitch, 1, scale), at: note.at - GRACE_SECONDS }] : [],
    [{ ...soft, pitch: note.pitch - OCTAVE }],
    [{ ...soft, at: note.at + beat }],
  ]
  return [note, ...pick(random, ornaments)]
}

/** A bar of a mood's endless piece. The tunes are written; who plays them, over what and how, is drawn. */
export function barOf(mood: Mood, index: number, draws: DrawSource): Note[] {
  const { scale, tunes, leads, figures, rhythm } = MOODS[mood]
  const verse = Math.floor(index / barsAVerse(mood))
  const bar = index % barsAVerse(mood)
  if (bar >= TUNE_BARS + INTERLUDE_BARS) return []

  const [melody, roots] = inTurn(tunes, verse)
  const inTune = bar < TUNE_BARS
  // The interlude goes over the answer's harmony again, so it too ends at home.
  const root = pitchOf(roots.charAt(inTune ? bar : bar - INTERLUDE_BARS))
  const beat = beatSeconds(mood)
  const readSign = (sign: string): number => (/\d/.test(sign) ? stepUp(root, Number(sign), scale) : pitchOf(sign))
  function readBar([instrument, level, bars, octaves]: Line): Note[] {
    const signs = inTurn(bars.split(' '), bar)
    return readLine([instrument, level, signs, octaves], (BEATS_A_BAR * beat) / signs.length, readSign)
  }

  const random = draws(mood, 'bar', index)
  const lead = pick(draws(mood, 'lead', verse, Math.floor((2 * bar) / TUNE_BARS)), leads)
  const tune = inTune ? readBar([lead, LEAD_LEVELS[lead] ?? STRING_LEAD_LEVEL, melody]) : []
  return [
    ...tune.flatMap((note) => ornamented(note, scale, beat, random)),
    ...[pick(draws(mood, 'figure', verse), figures), ...rhythm].flatMap(readBar),
  ].map((note) => ({ ...note, level: note.level * (note.at === 0 ? 1 : between(random, 0.65, 0.95)) }))
}
