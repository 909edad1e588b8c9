import { expect, test } from 'vitest'
import { aimAt, turnedTowards } from '../../../src/client/scene/towers/aim'

test('a turret looks round and down at its target', () => {
  const { yaw, pitch } = aimAt({ x: 1, y: 2, z: 1 }, { x: 3, y: 0, z: 1 })
  expect(yaw).toBeCloseTo(Math.PI / 2)
  expect(pitch).toBeCloseTo(-Math.PI / 4)
})

test('it turns by no more than its step, and does not overshoot', () => {
  expect(turnedTowards({ yaw: 0, pitch: 0 }, { yaw: 2, pitch: -0.25 }, 0.5)).toEqual({ yaw: 0.5, pitch: -0.25 })
})

test('it takes the short way across the back', () => {
  // From 3 to −3 is 0.283 onwards, or 6 back.
  expect(turnedTowards({ yaw: 3, pitch: 0 }, { yaw: -3, pitch: 0 }, 0.1).yaw).toBeCloseTo(3.1)
})
