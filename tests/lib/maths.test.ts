import { expect, test } from 'vitest'
import { clamp, cos, lerp, power, sin } from '../../src/lib/maths'

test('sine and cosine match the engine’s to ten places, over an hour of a lighthouse’s turning', () => {
  let worst = 0
  for (let angle = -10; angle < 5400; angle += 0.37) {
    worst = Math.max(worst, Math.abs(sin(angle) - Math.sin(angle)), Math.abs(cos(angle) - Math.cos(angle)))
  }
  expect(worst).toBeLessThan(1e-10)
})

test('whole powers', () => {
  expect(power(0.9, 0)).toBe(1)
  expect(power(2, 10)).toBe(1024)
})

test('clamp and lerp', () => {
  expect([-1, 3, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 3, 5])
  expect([0, 0.25, 1].map((share) => lerp(10, 2, share))).toEqual([10, 8, 2])
})
