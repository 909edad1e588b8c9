import { expect, test, vi } from 'vitest'
import { hitEffects, shotEffects } from '../../../src/client/scene/effects/attackEffects'
import { shotColour } from '../../../src/client/scene/effects/colours'
import { PALETTE } from '../../../src/client/scene/palette'
import { HEX_WIDTH } from '../../../src/client/scene/space'
import { TOWERS } from '../../../src/content/towers'
import { aField } from '../../support/aField'

/** A tower on the origin, and an enemy two hexes along +x. */
function firing(kind) {
  const fight = aField().source(-1, 0).tower(kind, 0, 0).enemy('NORMAL', 2, 0).fight().ticks(1)
  const [by, enemy, feed] = [fight.tower(0, 0), fight.enemy(), { battle: fight.battle, between: 0 }]
  return { shot: shotEffects(by, [enemy], feed)[0], hit: hitEffects(by, enemy, feed)[0] }
}

test('a shot has the colour of its effect, or else of its damage', () => {
  const colours = ['TA', 'TE', 'TO', 'NI', 'NU', 'MALACHITE'].map((kind) => shotColour(TOWERS[kind].attack))
  expect(colours).toEqual(['physical', 'magical', 'pure', 'slow', 'poison', 'magical'].map((name) => PALETTE[name]))
})

test.each([
  ['TA', 0.8],
  ['PA', 0.8],
  ['TE', 0],
])('%s flashes %d towards its target: at the muzzle, if it has one', (kind, x) => {
  const halo = vi.fn()
  firing(kind).shot.draw({ halo, air: { draw: vi.fn() } }, 0)
  expect(halo.mock.lastCall[0]).toMatchObject({ x: expect.closeTo(x), z: expect.closeTo(0) })
})

test('a laser joins the tower to its target for 0.15 seconds', () => {
  const { shot } = firing('SILVER')
  const draw = vi.fn()
  shot.draw({ beams: { draw } }, 0)
  const [from, to] = draw.mock.lastCall
  expect([from.x, to.x, shot.seconds]).toEqual([0, expect.closeTo(2 * HEX_WIDTH), 0.15])
})

test('a Volcano’s tick is a ring under its victim, which grows and fades in a quarter of a second', () => {
  const { hit } = firing('VOLCANO')
  const decal = vi.fn()
  for (const age of [0.1, 0.9]) hit.draw({ decal }, age)
  const [early, late] = decal.mock.calls.map(([, ring]) => ring)
  expect([hit.seconds, early.at.x]).toEqual([0.25, expect.closeTo(2 * HEX_WIDTH)])
  expect([late.size > early.size, late.opacity < early.opacity]).toEqual([true, true])
})
