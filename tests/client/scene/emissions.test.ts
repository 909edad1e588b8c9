import { expect, test, vi } from 'vitest'
import { groundDistance, HEX_WIDTH, MIDDLE, yawTowards } from '../../../src/client/scene/space'
import { EMISSIONS } from '../../../src/client/scene/towers/emissions'
import { hex } from '../../../src/lib/hex'
import { newTower } from '../../../src/rules/build/towers'

function emitted(emission, kind, z, tick = 0) {
  const paint = { stain: vi.fn(), beams: { draw: vi.fn() } }
  EMISSIONS[emission](paint, newTower(0, { kind, at: hex(0, 0, z) }), 0, tick)
  return { stain: paint.stain.mock.lastCall?.[1], rayEnds: paint.beams.draw.mock.calls.map(([end]) => end) }
}

test.each([0, 10, 47, 100])('at tick %i a Lighthouse lights the ground that it harms', (tick) => {
  const { stain, rayEnds } = emitted('beam', 'LIGHTHOUSE', 0, tick)
  // The glyph's apex is 0.45 of its size left of and below its middle. On the ground, up is −z.
  const apex = stain.spin + (5 * Math.PI) / 4
  const out = 0.45 * Math.SQRT2 * stain.size
  expect([stain.at.x + Math.cos(apex) * out, stain.at.z - Math.sin(apex) * out]).toEqual([
    expect.closeTo(0),
    expect.closeTo(0),
  ])

  const turned = (1.5 * tick) / 30
  const yaw = yawTowards(MIDDLE, rayEnds[1])
  expect([Math.sin(yaw), Math.cos(yaw)]).toEqual([expect.closeTo(Math.cos(turned)), expect.closeTo(Math.sin(turned))])
})

test('on high ground a beam and an aura are drawn a hex further', () => {
  const beamOn = (z) => groundDistance(MIDDLE, emitted('beam', 'LIGHTHOUSE', z).rayEnds[0])
  const auraOn = (z) => emitted('aura', 'DE', z).stain.size
  expect(beamOn(1) - beamOn(0)).toBeCloseTo(HEX_WIDTH)
  // To the far edge of the third hex, and not of the second.
  expect(auraOn(1) / auraOn(0)).toBeCloseTo(3.5 / 2.5)
})
