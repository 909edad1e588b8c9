import { expect, test } from 'vitest'
import { TapJudge } from '../../../src/client/scene/input/TapJudge'

const mouse = (clientX: number) => ({ pointerId: 1, pointerType: 'mouse', clientX, clientY: 0 })
const finger = (clientX: number, pointerId = 2) => ({ pointerId, pointerType: 'touch', clientX, clientY: 0 })

test.each([
  ['mouse', 5, true, mouse],
  ['mouse', 6, false, mouse],
  ['finger', 10, true, finger],
  ['finger', 11, false, finger],
])('a %s that wanders %i px: a tap is %s', (_name, distance, tapped, pointer) => {
  const judge = new TapJudge()
  judge.press(pointer(0))
  expect(judge.release(pointer(distance))).toBe(tapped)
})

test('a drag that comes back to where it began is no tap', () => {
  const judge = new TapJudge()
  judge.press(mouse(0))
  expect(judge.dragging).toBe(false)
  judge.move(mouse(50))
  expect(judge.dragging).toBe(true)
  expect(judge.release(mouse(0))).toBe(false)
})

test('neither finger of a pinch is a tap, however still, and the next touch is one again', () => {
  const judge = new TapJudge()
  judge.press(finger(0, 2))
  judge.press(finger(80, 3))
  expect([judge.release(finger(80, 3)), judge.release(finger(0, 2))]).toEqual([false, false])
  judge.press(finger(0, 4))
  expect(judge.release(finger(0, 4))).toBe(true)
})

test('a cancelled press, or one that began elsewhere, is no tap', () => {
  const judge = new TapJudge()
  expect(judge.release(mouse(0))).toBe(false)
  judge.press(finger(0))
  judge.cancel(finger(0))
  expect(judge.release(finger(0))).toBe(false)
})

test('a finger that stays put is a long press, and then no tap', () => {
  const judge = new TapJudge()
  judge.press(finger(0))
  judge.move(finger(10))
  expect(judge.hold(finger(0))).toBe(true)
  expect(judge.release(finger(10))).toBe(false)
})

test.each([
  ['has dragged', (judge: TapJudge) => judge.move(finger(11))],
  ['has been lifted', (judge: TapJudge) => judge.release(finger(0))],
  ['is part of a pinch', (judge: TapJudge) => judge.press(finger(80, 3))],
])('a finger that %s is no long press', (_name, meanwhile) => {
  const judge = new TapJudge()
  judge.press(finger(0))
  meanwhile(judge)
  expect(judge.hold(finger(0))).toBe(false)
})
