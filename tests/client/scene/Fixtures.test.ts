import { expect, test, vi } from 'vitest'
import type { Model } from '../../../src/client/scene/draw/Figures'
import { Fixtures } from '../../../src/client/scene/draw/Fixtures'
import { piece } from '../../../src/client/scene/draw/sculpt'
import { flat } from '../../../src/client/scene/draw/shapes'

const triangle: Model = () => piece(flat(1, 3), '#fff')
const square: Model = () => piece(flat(1, 4), '#fff')

function frame(fixtures: Fixtures, models: Model[], x = 0) {
  fixtures.empty()
  for (const model of models) fixtures.draw(model, { at: { x, y: 0, z: 0 } })
  fixtures.updateMatrixWorld()
  return fixtures.geometry
}

test('each vertex knows the row of its own pose', () => {
  const rows = frame(new Fixtures(), [triangle, square]).getAttribute('row').array
  expect([...rows]).toEqual([...Array(9).fill(0), ...Array(12).fill(1)])
})

test('moving keeps the geometry; a change of models replaces it and frees the old one', () => {
  const fixtures = new Fixtures()
  const first = frame(fixtures, [triangle, square])
  const freed = vi.fn()
  first.addEventListener('dispose', freed)
  expect(frame(fixtures, [triangle, square], 5)).toBe(first)
  expect(freed).not.toHaveBeenCalled()
  expect(frame(fixtures, [square, triangle])).not.toBe(first)
  expect(freed).toHaveBeenCalledOnce()
})

test('a frame with nothing drawn shows nothing', () => {
  const fixtures = new Fixtures()
  frame(fixtures, [triangle])
  frame(fixtures, [])
  expect(fixtures.visible).toBe(false)
})
