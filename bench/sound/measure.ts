import { RATE } from './take'

const MOMENT = 0.4 * RATE

const power = (samples: Float32Array): number => samples.reduce((total, x) => total + x * x, 0) / samples.length
const decibels = (ratio: number): number => Number((10 * Math.log10(ratio)).toFixed(1))

/** A second-order Butterworth high-pass. */
function above(samples: Float32Array, hertz: number): Float32Array {
  const k = Math.tan((Math.PI * hertz) / RATE)
  const gain = 1 / (1 + Math.SQRT2 * k + k * k)
  let [first, second] = [0, 0]
  return samples.map((x) => {
    const y = gain * x + first
    first = gain * (-2 * x - 2 * (k * k - 1) * y) + second
    second = gain * (x - (1 - Math.SQRT2 * k + k * k) * y)
    return y
  })
}

/** Levels in dB below full scale, and shares of the power in percent. */
export function measure(samples: Float32Array): Record<string, number> {
  const moments = Array.from({ length: (4 * samples.length) / MOMENT - 3 }, (_, i) =>
    power(samples.subarray((i * MOMENT) / 4, (i * MOMENT) / 4 + MOMENT)),
  )
  const share = (hertz: number): number => Number(((100 * power(above(samples, hertz))) / power(samples)).toFixed(1))
  return {
    RMS: decibels(power(samples)),
    'loudest 0.4 s': decibels(Math.max(...moments)),
    peak: decibels(samples.reduce((most, x) => Math.max(most, x * x), 0)),
    DC: decibels((samples.reduce((total, x) => total + x, 0) / samples.length) ** 2),
    '% over 300 Hz': share(300),
    '% over 5 kHz': share(5000),
  }
}
