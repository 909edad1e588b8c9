import { describe, expect, test } from 'vitest'
import { DISCOVERIES } from '../../src/content/reactions'
import { aTray, Tray } from '../support/aTray'

/** Holds an agent over a subject in a shaft with no way round, and lists all that the two cells ever are. */
function contact(subject, agent, ticks = 100) {
  const tray = new Tray(1, 2).fill(subject, 0, 1).fill(agent, 0, 0)
  const seen = new Set()
  const look = () => {
    for (const { element, alight, volts } of tray.all())
      seen.add(alight ? `${element} alight` : volts > 0 && element !== 'electricity' ? `${element} charged` : element)
  }
  tray.run(ticks, look)
  look()
  return { tray, made: [...seen].filter((state) => state !== subject && state !== agent) }
}

describe('the matrix', () => {
  test.each([
    ['wood', 'water'],
    ['wood', 'electricity'],
    ['oil', 'electricity'],
    ['metal', 'water'],
    ['metal', 'fire'],
    ['stone', 'water'],
    ['stone', 'fire'],
    ['stone', 'lava'],
    ['stone', 'electricity'],
    ['water', 'water'],
    ['fire', 'fire'],
    ['fire', 'lava'],
    ['fire', 'electricity'],
  ])('nothing comes of %s and %s', (subject, agent) => {
    // Fire lives for 96 ticks at least.
    const { tray, made } = contact(subject, agent, 90)
    expect(made).toEqual([])
    expect(tray.count(subject)).toBe(subject === agent ? 2 : 1)
    if (agent !== 'electricity') expect(tray.count(agent)).toBe(subject === agent ? 2 : 1)
    expect(tray.found()).toEqual([])
  })

  test.each([
    ['wood', 'fire', 'woodFire'],
    ['wood', 'lava', 'woodLava'],
    ['wood', 'spark', 'woodSpark'],
    ['oil', 'fire', 'oilFire'],
    ['oil', 'lava', 'oilLava'],
    ['oil', 'spark', 'oilSpark'],
  ])('%s burns at the touch of %s', (fuel, agent, discovery) => {
    const tray = new Tray(1, 2).fill(fuel, 0, 1).fill(agent, 0, 0)
    // Kept cold, so that it is the touch that lights it and not the heat.
    expect(tray.until(() => tray.warm(fuel, 20).all(fuel)[0].alight, 200)).toBeLessThan(200)
    expect(tray.found()).toEqual([discovery])
    expect(tray.run(1500).count(fuel)).toBe(0)
  })

  test('oil floats on water, and neither changes', () => {
    const { tray, made } = contact('oil', 'water')
    expect(tray.picture()).toEqual(['o', '~'])
    expect(made).toEqual([])
    expect(tray.found()).toEqual(['oilWater'])
  })

  test('lava melts metal, though it is cooler than 1500 °C', () => {
    const { tray } = contact('metal', 'lava', 200)
    expect(tray.picture()).toEqual(['L', 'm'])
    expect(tray.at(0, 1).temperature).toBeLessThan(1200)
  })

  test.each(['metal', 'water'])('%s conducts electricity', (conductor) => {
    const { tray, made } = contact(conductor, 'electricity', 1)
    expect(made).toEqual([`${conductor} charged`])
    expect(tray.picture()[0]).toBe('.')
  })

  test('fire turns water to steam', () => {
    expect(
      contact('water', 'fire', 1)
        .tray.all()
        .map(({ element }) => element),
    ).toEqual(['steam'])
  })

  test('water puts fire out', () => {
    const { tray } = contact('fire', 'water', 2)
    expect(tray.count('fire')).toBe(0)
    expect(tray.found()).toEqual(['waterFire'])
  })

  test('lava turns water to steam, and sets', () => {
    expect(contact('water', 'lava', 5).tray.picture()).toEqual(['s', '#'])
  })
})

test('steam rises where lava meets a pool, not at its far ends', () => {
  const tray = new Tray(200, 60).fill('water', 0, 45, 200, 15)
  tray.run(50, () => tray.fill('lava', 97, 40, 7, 1))
  expect(tray.count('steam')).toBeGreaterThan(50)
  expect(tray.all('steam').filter(({ x }) => Math.abs(x - 100) > 40)).toEqual([])
})

test('a stream of lava cuts through a metal bar within ten seconds', () => {
  const tray = new Tray(60, 60).fill('metal', 10, 20, 40, 9).fill('void', 0, 59, 60, 1)
  const isCut = () => tray.fill('lava', 26, 10, 9, 1).columns('metal').slice(20, 40).includes(0)
  expect(tray.until(isCut, 600)).toBeLessThan(600)
})

describe('a fire', () => {
  const log = () => new Tray(60, 50).fill('wood', 5, 40, 50, 10).fill('fire', 5, 37, 4, 3)
  const embers = (tray) => tray.all().filter(({ alight }) => alight)

  test('spreads along a log and eats all of it', () => {
    const tray = log()
    expect(tray.until(() => tray.count('wood') === 0)).toBeLessThan(3000)
  })

  test('on a log is put out for good by a downpour', () => {
    const tray = log().run(200)
    expect(embers(tray).length).toBeGreaterThan(10)
    tray.run(120, () => tray.fill('water', 0, 0, 60, 1)).run(300)
    expect(embers(tray)).toEqual([])
    expect(tray.count('fire')).toBe(0)
    expect(tray.count('wood')).toBeGreaterThan(300)
  })

  test('burns oil off the water that it floats on', () => {
    const tray = new Tray(30, 30)
      .fill('water', 0, 20, 30, 10)
      .fill('oil', 0, 17, 30, 3)
      .fill('fire', 14, 16, 2, 1)
      .run(600)
    expect(tray.count('oil')).toBeLessThan(9)
    expect(tray.count('water') + tray.count('steam')).toBe(300)
  })
})

describe('current', () => {
  /** The furthest cell of a long wire that one pulse reaches. */
  function reach(conductor, volts) {
    const tray = new Tray(260, 1).fill(conductor, 0, 0, 260, 1).fill('electricity', 0, 0, 1, 1, volts)
    let furthest = 0
    tray.run(280, () => (furthest = Math.max(furthest, ...tray.all().map(({ x, volts }) => (volts > 0 ? x : 0)))))
    return furthest
  }

  test.each([
    ['metal', 220, 219],
    ['metal', 50, 49],
    ['water', 220, 27],
    ['water', 1000, 124],
    ['wood', 1000, 0],
    ['stone', 1000, 0],
    ['oil', 1000, 0],
  ])('along %s, %i V gets %i cells', (conductor, volts, cells) => {
    expect(reach(conductor, volts)).toBe(cells)
  })

  test('runs a cell a tick both ways, and stops at a gap', () => {
    const tray = aTray(['MMMMMMMMM.MM']).fill('electricity', 4, 0).run(1).run(3)
    expect(tray.all().map(({ volts }) => volts)).toEqual([0, 217, 218, 219, 220, 219, 218, 217, 0, 0, 0])
    expect(tray.run(30).at(10, 0).temperature).toBe(20)
  })

  test('heats a conductor by 0.1° a volt, and water by a quarter of that', () => {
    expect(aTray(['M']).fill('electricity', 0, 0, 1, 1, 1000).at(0, 0).temperature).toBeCloseTo(20 + 100)
    expect(aTray(['~']).fill('electricity', 0, 0, 1, 1, 100).at(0, 0).temperature).toBeCloseTo(20 + 2.5)
  })

  test('dies out in a ring', () => {
    const tray = aTray(['MMMMMM', 'M....M', 'M....M', 'MMMMMM']).fill('electricity', 0, 0).run(30)
    expect(tray.all().every(({ volts }) => volts === 0)).toBe(true)
  })

  test('from a Clone keeps its voltage, and at 1000 V melts a thin wire that 100 V does not', () => {
    const wired = (volts) =>
      aTray(['CCC.......', 'C..MMMMMMM', 'CCC.......'])
        .fill('electricity', 0, 0, 3, 1, volts)
        .fill('electricity', 0, 1, 1, 2, volts)
        .fill('electricity', 1, 2, 2, 1, volts)
        .run(3000)
    expect(wired(1000).found()).toContain('metalMelting')
    expect(wired(100).found()).toEqual(['metalCurrent', 'cloning'])
  })
})

test('every entry of the journal can be found', () => {
  const heated = (element, degrees) => new Tray(1, 2).fill(element, 0, 1).warm(element, degrees).run(1)
  const found = new Set(
    [
      ...[...'Wo'].flatMap((fuel) =>
        [...'FL*'].map((agent) => aTray([agent, fuel]).run(200, (tray) => tray.warm('wood', 20))),
      ),
      ...['~o', 'LM', 'EM', 'E~', 'F~', 'L~', ':C.', ':V'].map((column) => aTray([...column]).run(200)),
      ...Object.entries({
        water: 200,
        steam: -150,
        ice: 60,
        stone: 1300,
        lava: 700,
        metal: 1600,
        moltenMetal: 700,
        sand: 1800,
        wood: 400,
      }).map(([element, degrees]) => heated(element, degrees)),
      heated('water', -50),
    ].flatMap((tray) => tray.found()),
  )
  expect(found).toEqual(new Set(DISCOVERIES))
})
