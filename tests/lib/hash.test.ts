import { expect, test } from 'vitest'
import { hashData } from '../../src/lib/hash'

test('a hash is sixteen hex digits, whatever the order of the keys', () => {
  const hash = hashData({ a: 1, b: { c: 2, d: 3 } })
  expect(hash).toMatch(/^[0-9a-f]{16}$/)
  expect(hashData({ b: { d: 3, c: 2 }, a: 1 })).toBe(hash)
})

test('the order of a list, a type and the last bit of a number all change the hash', () => {
  const samples = [[1, 2], [2, 1], ['1', 2], [1 + Number.EPSILON, 2], [12], []]
  expect(new Set(samples.map(hashData)).size).toBe(samples.length)
})
