// Math.sin, Math.cos and Math.pow may differ in the last bit between engines. These use only the four
// arithmetic operations, which IEEE 754 fixes, so a replay gives the same hash everywhere.

export const FULL_TURN = 2 * Math.PI
const SERIES_TERMS = 10

export function sin(angle: number): number {
  const x = angle - FULL_TURN * Math.round(angle / FULL_TURN)
  let term = x
  let total = x
  for (let n = 1; n <= SERIES_TERMS; n++) {
    term *= (-x * x) / (2 * n * (2 * n + 1))
    total += term
  }
  return total
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2)

/** `base` to a whole, non-negative power. */
export function power(base: number, exponent: number): number {
  let result = 1
  for (let i = 0; i < exponent; i++) result *= base
  return result
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
