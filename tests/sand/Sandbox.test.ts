import { describe, expect, test } from 'vitest'
import { stroke } from '../../src/sand/brush'
import { Sandbox, UNDO } from '../../src/sand/Sandbox'
import { sceneOf } from '../../src/sand/scene'
import { createWorld } from '../../src/sand/world'
import { aTray, Tray } from '../support/aTray'

const of = (element) => ({ type: 'element', element })

describe('the brush', () => {
  test('draws a diagonal that current can follow to its end', () => {
    const tray = new Tray(40, 30)
    stroke(tray.world, of('metal'), { x: 2, y: 2 }, { x: 37, y: 27 }, 0)
    tray.fill('electricity', 2, 2)
    expect(tray.until(() => tray.at(37, 27).volts > 0, 100)).toBeLessThan(100)
    expect(tray.count('metal')).toBeLessThan(80)
  })

  test('is round, and is cut off at the edge', () => {
    const tray = new Tray(5, 4)
    stroke(tray.world, of('wood'), { x: 0, y: 0 }, { x: 0, y: 0 }, 2)
    expect(tray.picture()).toEqual(['WWW..', 'WWW..', 'WW...', '.....'])
  })

  test('lets a wall replace water, but not water a wall, nor one wall another', () => {
    expect(aTray(['~MW']).fill('glass', 0, 0, 3, 1).picture()).toEqual(['GMW'])
    expect(aTray(['.sW:']).fill('water', 0, 0, 4, 1).picture()).toEqual(['~~W:'])
  })

  test('lights wood with fire, and puts it out with water', () => {
    const tray = aTray(['.', 'W']).fill('fire', 0, 1)
    expect(tray.at(0, 1).alight).toBe(true)
    expect(tray.fill('water', 0, 1).at(0, 1)).toMatchObject({ element: 'wood', alight: false })
  })

  test('teaches a Clone anew', () => {
    expect(aTray([':', 'C']).run(1).fill('oil', 0, 1).at(0, 1).copies).toBe('oil')
  })

  test('heats and cools within limits, and never the air', () => {
    const tray = aTray(['G.'])
    const warm = (degrees) => stroke(tray.world, { type: 'heat', degrees }, { x: 0, y: 0 }, { x: 1, y: 0 }, 3)
    const temperatures = () => [0, 1].map((x) => tray.at(x, 0).temperature)
    warm(30)
    expect(temperatures()).toEqual([50, 20])
    warm(9000)
    expect(temperatures()).toEqual([3000, 20])
    warm(-9000)
    expect(temperatures()).toEqual([-273, 20])
  })
})

describe('a sandbox', () => {
  function opened(world) {
    const sandbox = new Sandbox()
    sandbox.open(sceneOf(world))
    return sandbox
  }

  const dot = (element, x, opens = true) => ({
    brush: of(element),
    from: { x, y: 0 },
    to: { x, y: 0 },
    radius: 0,
    opens,
  })
  const idsIn = (sandbox) =>
    [...sandbox.play({ strokes: [], ticks: 0 }).frame.pixels].filter((_, index) => index % 4 === 0)

  test('undoes a whole gesture, a clearing and an opened scene', () => {
    const sandbox = opened(createWorld(3, 1))
    expect(sandbox.play({ strokes: [], ticks: 1 }).canUndo).toBe(false)
    sandbox.play({ strokes: [dot('wood', 0), dot('metal', 1), dot('metal', 2, false)], ticks: 1 })
    sandbox.clear()
    sandbox.open(sceneOf(aTray([':']).world))
    for (const ids of [[2], [0, 0, 0], [3, 4, 4], [3, 0, 0], [0, 0, 0], [0, 0, 0]]) {
      expect(idsIn(sandbox)).toEqual(ids)
      sandbox.undo()
    }
  })

  test('forgets the oldest steps', () => {
    const sandbox = opened(createWorld(40, 1))
    sandbox.play({ strokes: Array.from({ length: 40 }, (_, x) => dot('wood', x)), ticks: 0 })
    for (let left = 40; left > 0; left--) sandbox.undo()
    expect(idsIn(sandbox).filter(Boolean)).toHaveLength(40 - UNDO.steps)
  })

  test('reports the probe, what was found, and when all is still', () => {
    const sandbox = opened(aTray(['~', 'o']).world)
    expect(sandbox.play({ strokes: [], ticks: 0 }).settled).toBe(false)
    expect(sandbox.play({ strokes: [], ticks: 60, probeAt: { x: 0, y: 0 } })).toMatchObject({
      reading: { element: 'oil', temperature: 20 },
      found: ['oilWater'],
      settled: true,
    })
  })

  test('draws heat, embers and pulses into its frame', () => {
    const tray = aTray(['WM']).fill('fire', 0, 0).warm('wood', 400).fill('electricity', 1, 0, 1, 1, 1000)
    const { pixels } = opened(tray.world).play({ strokes: [], ticks: 0 }).frame
    // 60 + 3.5 × √400.
    expect([pixels[1] >= 128, pixels[2], pixels[5] >= 128, pixels[7]]).toEqual([true, 130, false, 255])
  })

  test.each([
    ['in metal', 'M'],
    ['in the air', '.'],
  ])('draws a current %s the brighter, the more volts it has', (_, sign) => {
    const vigours = [10, 220, 1000].map((volts) => {
      const { world } = aTray([sign]).fill('electricity', 0, 0, 1, 1, volts)
      return opened(world).play({ strokes: [], ticks: 0 }).frame.pixels[3]
    })
    // 75, and 180 more for 1,000 V.
    expect(vigours).toEqual([76, 114, 255])
  })
})
