import { expect, test } from 'vitest'
import { RECIPES } from '../../src/content/recipes'
import { isGem } from '../../src/content/towers'

test.each(Object.entries(RECIPES))('%s is made of three different gems, and not of itself', (result, ingredients) => {
  expect(ingredients).toHaveLength(3)
  expect(new Set(ingredients.filter((kind) => isGem(kind) && kind !== result)).size).toBe(3)
})

test('no two recipes take the same gems', () => {
  const sets = Object.values(RECIPES).map((ingredients) => [...ingredients].sort().join(' '))
  expect(sets).toEqual([...new Set(sets)])
})
