/** A sine at `ratio` times the pitch, which takes `seconds` to die away. */
type Overtone = [ratio: number, level: number, seconds: number]

export interface Timbre {
  overtones: Overtone[]
  /** A band of noise: a pick, a stick or breath. */
  noise?: Overtone
  /** Seconds to swell. Without it the note is struck. */
  attack?: number
  /** It starts at `ratio` times the pitch, and slides home. */
  slide?: [ratio: number, seconds: number]
  /** A share of the pitch. An instrument with vibrato is blown, and stops when its note does. */
  vibrato?: number
}

/** A stiff string plucked near its end: the higher an overtone, the sharper it is and the sooner it dies. */
const string = (count: number, seconds: number): Overtone[] =>
  Array.from({ length: count }, (_, index) => {
    const n = index + 1
    return [n * (1 + 0.00005 * n * n), Math.sin(n * 0.42) / n ** 1.15, seconds / n ** 0.65]
  })

// prettier-ignore
const TIMBRES = {
  koto: { overtones: string(13, 4.5), noise: [5, 0.2, 0.04], slide: [1.005, 0.04] },
  bass: { overtones: string(12, 1.3), noise: [6, 0.1, 0.04] },
  twang: { overtones: string(6, 0.3), noise: [3, 0.3, 0.04], slide: [1.06, 0.015] },
  flute: { overtones: [[1, 1, 12], [2, 0.2, 9], [3, 0.13, 7], [4, 0.03, 5]], noise: [2, 0.13, 5], attack: 0.07, slide: [0.97, 0.06], vibrato: 0.006 },
  bell: { overtones: [[1, 1, 2], [2, 0.2, 1.2], [2.76, 0.22, 0.6], [5.4, 0.1, 0.25]] },
  glass: { overtones: [[1, 1, 0.45], [3, 0.18, 0.15], [4.2, 0.1, 0.06]] },
  gong: { overtones: [[1, 0.8, 3.5], [1.007, 0.4, 3], [2, 0.9, 2.6], [2.76, 0.6, 1.8], [4.07, 0.5, 1.2], [5.4, 0.3, 0.7]], noise: [4, 0.3, 0.08] },
  taiko: { overtones: [[1, 1, 0.55], [1.59, 0.5, 0.35], [2.14, 0.4, 0.3], [3.6, 0.45, 0.22], [4.8, 0.4, 0.18]], noise: [6, 0.7, 0.14], slide: [1.4, 0.02] },
  wood: { overtones: [[1, 1, 0.12], [2.57, 0.4, 0.06], [4.2, 0.15, 0.03]], noise: [2, 0.2, 0.02] },
  stone: { overtones: [[1, 1, 0.16], [1.7, 0.7, 0.1], [2.9, 0.5, 0.07]], noise: [3, 0.7, 0.12], slide: [1.2, 0.01] },
  drop: { overtones: [[1, 1, 0.22], [2, 0.1, 0.1]], slide: [0.55, 0.018] },
  zap: { overtones: [[1, 1, 0.26], [2, 0.35, 0.18], [3, 0.2, 0.1]], slide: [2, 0.02] },
  hum: { overtones: [[1, 1, 0.5], [1.01, 0.6, 0.5], [2, 0.4, 0.4], [3, 0.15, 0.3]], attack: 0.03 },
  air: { overtones: [], noise: [1, 1, 0.45], attack: 0.05 },
  spark: { overtones: [[1, 0.3, 0.1]], noise: [1.5, 1, 0.16], slide: [1.5, 0.01] },
} satisfies Record<string, Timbre>

export type Instrument = keyof typeof TIMBRES
export const INSTRUMENTS: Record<Instrument, Timbre> = TIMBRES
