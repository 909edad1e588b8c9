import { expect, test } from 'vitest'
import { drawStatuses } from '../../../src/client/scene/enemies/drawStatuses'
import { MIDDLE } from '../../../src/client/scene/space'
import { aField } from '../../support/aField'

/** The shapes that are drawn on a hurt spirit, whatever their colours. */
function shapesOf(changes: object): string {
  const enemy = { ...aField().enemy('NORMAL', 0, 0).fight(0.1).enemy(), health: 1, ...changes }
  const shapes = new Set<string>()
  const draw = (glyph: string) => void shapes.add(glyph)
  const presence = { enemy, size: 1, girth: 1, feet: MIDDLE, middle: MIDDLE, crown: MIDDLE }
  drawStatuses({ decal: draw, air: { draw }, halo: () => undefined } as never, presence as never, 0)
  return [...shapes].join()
}

test('Access: whatever befalls a spirit has a shape of its own', () => {
  const states = [
    { slow: {} },
    { poison: {} },
    { trapped: {} },
    { exposed: {} },
    { shield: 1 },
    { bonusArmour: 5 },
    { traits: { regeneration: true } },
  ]
  expect(shapesOf({})).toBe('')
  expect(new Set(states.map(shapesOf).filter(Boolean)).size).toBe(states.length)
})
