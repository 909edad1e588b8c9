import { FULL_TURN } from '../../lib/maths'
import { seededDraws } from '../../lib/random'
import type { Timbre } from './instruments'

const LONGEST_SECONDS = 4
/** Even a struck note swells for this long, or it would click. */
const STRIKE_SECONDS = 0.001
const FADE_SECONDS = 0.02
const VIBRATO_HERTZ = 5
/** Overtones fade out around here, so that no high note is shrill. */
const BRIGHTEST_HERTZ = 4500
/** The pitch moves once in this many samples, which spares nearly all the trigonometry. */
const BLOCK = 32

type Samples = Float32Array<ArrayBuffer>

/** What a level is multiplied by at each sample, to fall by 60 dB in `seconds`. */
const decayOf = (seconds: number, rate: number): number => 0.001 ** (1 / (seconds * rate))

function addOvertones(samples: Samples, { overtones, slide, vibrato = 0 }: Timbre, hertz: number, rate: number): void {
  const bendAt = (time: number): number =>
    1 +
    (slide ? (slide[0] - 1) * Math.exp(-time / slide[1]) : 0) +
    vibrato * Math.min(time, 1) * Math.sin(FULL_TURN * VIBRATO_HERTZ * time)

  for (const [ratio, level, seconds] of overtones) {
    const decay = decayOf(seconds, rate)
    const end = Math.min(samples.length, seconds * rate)
    // A point that turns about the origin as it falls in. Each starts at its own angle, or their peaks would pile up.
    const radius = level / (1 + ((hertz * ratio) / BRIGHTEST_HERTZ) ** 4)
    let x = radius * Math.cos(ratio * ratio)
    let y = radius * Math.sin(ratio * ratio)
    for (let start = 0; start < end; start += BLOCK) {
      const turn = (FULL_TURN * hertz * ratio * bendAt(start / rate)) / rate
      const cos = decay * Math.cos(turn)
      const sin = decay * Math.sin(turn)
      for (let i = start; i < start + BLOCK; i++) {
        const turned = x * cos - y * sin
        y = x * sin + y * cos
        x = turned
        samples[i] = (samples[i] ?? 0) + y
      }
    }
  }
}

/** Noise about `hertz`, dying away: white noise through a resonant band-pass, smoothed once more. */
export function noiseBand(length: number, hertz: number, seconds: number, rate: number, damping: number): Samples {
  const random = seededDraws('noise')(hertz)
  const tuning = (FULL_TURN * Math.min(hertz, BRIGHTEST_HERTZ)) / rate
  const smoothing = Math.min(2 * tuning, 1)
  const decay = decayOf(seconds, rate)
  const samples = new Float32Array(length)
  const end = Math.min(length, seconds * rate)
  for (let i = 0, low = 0, band = 0, smooth = 0, level = tuning ** -0.5; i < end; i++, level *= decay) {
    low += tuning * band
    band += tuning * (2 * random() - 1 - low - damping * band)
    smooth += smoothing * (band - smooth)
    samples[i] = smooth * level
  }
  return samples
}

/** One note of an instrument, with its peak at 1. */
export function synthesise(timbre: Timbre, hertz: number, rate: number): Samples {
  const { overtones, noise: [ratio, level, seconds] = [1, 0, 0], attack = STRIKE_SECONDS } = timbre
  const longest = Math.min(Math.max(seconds, ...overtones.map((overtone) => overtone[2])), LONGEST_SECONDS)
  const length = BLOCK * Math.ceil((longest * rate) / BLOCK)
  const samples = noiseBand(length, hertz * ratio, seconds, rate, 0.5)
  for (let i = 0; i < length; i++) samples[i] = (samples[i] ?? 0) * level
  addOvertones(samples, timbre, hertz, rate)

  let peak = 0
  for (let i = 0, swell = 0; i < length; i++, swell += (1 - swell) / (attack * rate)) {
    const sample = (samples[i] ?? 0) * swell * Math.min((length - 1 - i) / (FADE_SECONDS * rate), 1)
    samples[i] = sample
    peak = Math.max(peak, Math.abs(sample))
  }
  for (let i = 0; i < length; i++) samples[i] = (samples[i] ?? 0) / peak
  return samples
}
