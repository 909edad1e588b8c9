import { describe, expect, test } from 'vitest'
import { EXAMPLE_IDS, exampleScene } from '../../src/sand/examples/examples'
import { worldOf } from '../../src/sand/scene'
import { isSettled } from '../../src/sand/sweep'
import { Tray } from '../support/aTray'

const opened = (scene): Tray => Object.assign(new Tray(0, 0), { world: worldOf(scene) })

const TICKS = 300

const FINDS = {
  volcano: ['waterLava', 'lavaSetting', 'kindling'],
  boiler: ['boiling', 'condensing', 'thawing'],
  circuit: ['metalCurrent', 'kindling'],
  fireworks: ['cloning'],
  hourglass: ['cloning', 'swallowing'],
  springs: ['boiling', 'condensing', 'thawing'],
}

/** What must still be so after a while, given the scene as it opened. */
const LASTS = {
  volcano(now: Tray, first: Tray) {
    expect(now.count('wood')).toBeLessThan(first.count('wood'))
    expect(now.count('stone')).toBeGreaterThan(first.count('stone'))
  },
  boiler(now: Tray, first: Tray) {
    const inFlask = (tray: Tray) => tray.all('water').filter(({ x }) => x < tray.world.width / 2 - 10).length
    expect(inFlask(now)).toBeGreaterThan(0.7 * inFlask(first))
  },
  circuit(now: Tray) {
    expect(now.until((tray) => tray.all('water').some(({ volts }) => volts > 0), 30)).toBeLessThan(Infinity)
  },
  fireworks(now: Tray, first: Tray) {
    expect(now.count('wood')).toBe(first.count('wood'))
    expect(now.count('spark')).toBeGreaterThan(100)
  },
  hourglass(now: Tray, first: Tray) {
    const below = (tray: Tray) => tray.all('sand').filter(({ y }) => y > tray.world.height - 60).length
    expect(below(now)).toBeGreaterThan(below(first) + 100)
  },
  springs(now: Tray, first: Tray) {
    expect(now.count('water')).toBeGreaterThan(0.7 * first.count('water'))
  },
}

describe.each([
  [300, 150],
  [160, 250],
])('in a world %i by %i', (width, height) => {
  test.each(EXAMPLE_IDS)('%s does what it shows, and neither floods nor stops', (id) => {
    const scene = exampleScene(id, width, height)
    const [first, now] = [opened(scene), opened(scene).run(TICKS)]
    expect(now.found()).toEqual(expect.arrayContaining(FINDS[id]))
    expect(now.all().length - first.all().length).toBeLessThan(0.04 * width * height)
    expect(isSettled(now.world)).toBe(false)
    LASTS[id](now, first)
  })
})
