import type { Instrument } from './instruments'

export interface Note {
  instrument: Instrument
  /** A MIDI number: 69 is the A at 440 Hz. */
  pitch: number
  /** Seconds into its bar or voice. */
  at: number
  seconds: number
  level: number
}

/** Semitones above C. */
export type Scale = readonly number[]

/** D E G A B, the bright scale of festival songs, and the key of every voice. */
export const YO: Scale = [2, 4, 7, 9, 11]
/** E F A B C, the dark scale of koto music. It adds no sharp or flat to the other, so the voices still fit. */
export const IN: Scale = [0, 4, 5, 9, 11]

export const OCTAVE = 12
const MIDDLE_C = 60
const KEYBOARD = 'C D EF G A Bc d ef g a b'

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / OCTAVE)

/** Capitals are the octave from middle C, and small letters the one above. */
export const pitchOf = (letter: string): number => MIDDLE_C + KEYBOARD.indexOf(letter)

/** The pitch that is `steps` notes up the scale. */
export function stepUp(pitch: number, steps: number, scale: Scale): number {
  for (let left = steps; left > 0;) if (scale.includes(++pitch % OCTAVE)) left--
  return pitch
}

/** An instrument, its level, and its line: a sign for each step, with `-` to hold a note and `.` to rest. */
export type Line = [instrument: Instrument, level: number, signs: string, octaves?: number]

export function readLine([instrument, level, signs, octaves = 0]: Line, stepSeconds: number, read = pitchOf): Note[] {
  return [...signs.matchAll(/\w-*/g)].map(({ 0: held, index }) => ({
    instrument,
    level,
    pitch: read(held.charAt(0)) + octaves * OCTAVE,
    at: index * stepSeconds,
    seconds: held.length * stepSeconds,
  }))
}
