import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { mutated } from '../../bench/mutate/mutator'
import { ELEMENT_IDS, ELEMENT_NAMES, ELEMENTS, LARGEST_SAND_SIDE } from '../../src/content/elements'
import { seededDraws } from '../../src/lib/random'
import { AHEAD, ALIGHT, ID, lifeOf, powerOf, SHADE_SHIFT, SHADES } from '../../src/sand/cell'
import { EXAMPLE_IDS, exampleScene } from '../../src/sand/examples/examples'
import { sceneOf, worldOf, type Scene } from '../../src/sand/scene'
import { NAMES } from '../../src/sand/tables'
import { mostBytesOf } from '../../src/save/problem'
import { decodeProfile } from '../../src/save/profileFile'
import { decodeReplay } from '../../src/save/replayFile'
import { decodeSand, encodeSand } from '../../src/save/sandFile'
import { decodeSave } from '../../src/save/saveFile'
import { aTray, Tray } from '../support/aTray'
import { edited } from './edits'

const NEXT_ID = Math.max(...Object.values(ELEMENT_IDS)) + 1

const fixture = readFileSync('tests/fixtures/sand-v1.json', 'utf8')
const { sand, wood, water, fire, clone, electricity } = ELEMENT_IDS

const fileOf = (fields: object): string =>
  JSON.stringify({ format: 'tanabata-sand', version: 1, width: 3, height: 2, elements: [[sand, 6]], ...fields })

function opened(text: string): Scene {
  const file = decodeSand(text)
  if ('problem' in file) throw new Error(JSON.stringify(file.problem))
  return file.scene
}

const trayOf = (scene: Scene): Tray => Object.assign(new Tray(1, 1), { world: worldOf(scene) })
const saved = (tray: Tray, name = ''): string => encodeSand({ name, scene: sceneOf(tray.world) })
const reopened = (tray: Tray): Tray => trayOf(opened(saved(tray)))

test('a scene of version 1 opens whole, and is written again as it was', () => {
  const tray = trayOf(opened(fixture))
  expect(tray.picture().slice(-3)).toEqual(['.WWW:##:#~G~~~~G', '.GGGGGGGGGGGGGG.', 'V....GGGGGGG...V'])
  expect(tray.at(1, 6)).toMatchObject({ element: 'wood', temperature: 602, alight: true })
  expect(tray.at(2, 7)).toMatchObject({ element: 'wood', temperature: 255, alight: false })
  expect(tray.at(15, 1)).toMatchObject({ element: 'electricity', volts: 120 })
  expect(tray.at(6, 3)).toMatchObject({ element: 'metal', volts: 496 })
  expect(tray.at(2, 1)).toMatchObject({ element: 'clone', copies: 'spark' })
  expect(saved(tray, 'Мастерская')).toBe(fixture)
})

test('a byte order mark, Windows line ends and spaces change nothing', () => {
  const untidy = `\uFEFF  ${JSON.stringify(JSON.parse(fixture), null, '\t').replaceAll('\n', '\r\n')}\r\n`
  expect(decodeSand(untidy)).toEqual(decodeSand(fixture))
})

test.each(ELEMENT_NAMES)('from its id alone, %s has its own temperature and lifetime', (name) => {
  const { temperature: [least, most] = [20, 20], lifetime = 0 } = ELEMENTS[name]
  const { cells, heat } = opened(fileOf({ width: 60, height: 1, elements: [[ELEMENT_IDS[name], 60]] }))
  expect(heat.every((degrees) => degrees >= least && degrees <= most)).toBe(true)
  expect(cells.reduce((total, cell) => total + lifeOf(cell) / 30, 0) / 60).toBeCloseTo(lifetime, 0)
  expect(new Set(cells.map((cell) => (cell >> SHADE_SHIFT) & (SHADES - 1))).size).toBeGreaterThan(10)
})

test('air stays bare and at 20 °C, and what does not apply to an element is ignored', () => {
  const all = (value: number) => [[value, 6]]
  const elements = [[0, 3], water, water, water]
  const more = { alight: all(1), life: all(9), bearings: all(9), volts: all(500), copies: all(fire), phases: all(9) }
  const scene = opened(fileOf({ elements, temperatures: all(70), ...more }))
  expect([...scene.heat]).toEqual([20, 20, 20, 70, 70, 70])
  expect(scene.cells).toEqual(opened(fileOf({ elements })).cells)
  expect([...scene.cells.slice(0, 3)]).toEqual([0, 0, 0])
})

describe('a reopened scene goes on as the first does', () => {
  test('a pulse in flight runs on to the end of its wire, and never back', () => {
    const tray = aTray(['M'.repeat(40)])
      .fill('electricity', 0, 0, 1, 1, 300)
      .run(12)
    const other = reopened(tray)
    for (let tick = 0; tick < 40; tick++) expect(other.run(1).world.charge).toEqual(tray.run(1).world.charge)
    expect(other.at(39, 0).temperature).toBeGreaterThan(30)
  })

  test('Clones keep their voltage and their place in the round, and sparks their course', () => {
    const tray = new Tray(80, 40).fill('clone', 20, 20).fill('spark', 20, 20)
    tray.fill('clone', 70, 20).fill('electricity', 70, 20, 1, 1, 730)
    tray.until((now) => now.count('spark') > 5)
    // A flag that lasts only until the next sweep is no part of a file.
    tray.world.cells.forEach((_, at, cells) => (cells[at] &= ~AHEAD))
    const other = reopened(tray)
    for (let turn = 0; turn < 12; turn++) expect(other.run(10).picture()).toEqual(tray.run(10).picture())
    expect(
      new Set(
        other
          .run(20)
          .all('electricity')
          .map(({ volts }) => volts),
      ),
    ).toEqual(new Set([730]))
  })

  test('a fire burns on', () => {
    const tray = new Tray(12, 12).fill('wood', 0, 8, 12, 4).fill('fire', 0, 8, 12, 1).run(5)
    expect(reopened(tray).until((now) => now.count('wood') === 0)).toBeLessThan(Infinity)
  })

  test.each(EXAMPLE_IDS)('%s keeps every particle and its temperature', (id) => {
    const tray = trayOf(exampleScene(id, 96, 64)).run(60)
    const particles = (from: Tray) =>
      from.all().map((one) => ({ ...one, temperature: Math.round(one.temperature) + 0 }))
    expect(particles(reopened(tray))).toEqual(particles(tray))
  })
})

test('the largest scene opens, and would fit the limit with the most to say of every cell', () => {
  const side = LARGEST_SAND_SIDE
  expect(opened(fileOf({ width: side, height: side, elements: [[0, side * side]] })).cells).toHaveLength(side * side)

  // Written out, a value and its comma. No cell has both a Clone's layers and a mortal's.
  const longest = { elements: clone, temperatures: -273, copies: electricity, volts: 1000, pulses: 1000, pulseAges: 8 }
  const silent = ['alight', 'life', 'bearings', 'phases'].length * '0,'.length
  const bytesPerCell = `${Object.values(longest).join()},`.length + silent
  expect(bytesPerCell * side * side + 1000).toBeLessThan(mostBytesOf('sand'))
  expect(decodeSand(fixture.padEnd(mostBytesOf('save') + 1))).toEqual(decodeSand(fixture))
})

test('a scene that has run for longer than a file can count is still saved', () => {
  const tray = trayOf(opened(edited(fixture, { tick: 1_000_000_000 }))).run(2)
  expect(reopened(tray).picture()).toEqual(tray.picture())
})

test.each([
  [
    { width: 1025, elements: 'never read' },
    { code: 'sceneTooLarge', width: 1025, height: 2 },
  ],
  [
    { width: 1e9, height: 1e9 },
    { code: 'sceneTooLarge', width: 1e9, height: 1e9 },
  ],
  [{ width: 0 }, { code: 'damaged', path: 'width' }],
  [{ height: '2' }, { code: 'damaged', path: 'height' }],
  [{ name: 7 }, { code: 'damaged', path: 'name' }],
  [{ version: 2 }, { code: 'newer', version: 2 }],
  [{ elements: undefined }, { code: 'damaged', path: 'elements' }],
  [{ elements: [1, 'sand'] }, { code: 'damaged', path: 'elements[1]' }],
  [
    {
      elements: [
        [1, 8],
        [1, -2],
      ],
    },
    { code: 'damaged', path: 'elements[1]' },
  ],
  [{ elements: [1.5, [1, 5]] }, { code: 'damaged', path: 'elements[0]' }],
  [{ elements: [[1, 5]] }, { code: 'wrongTotal', path: 'elements', total: 5, cells: 6 }],
  [{ elements: [[1, 1e15], 1] }, { code: 'wrongTotal', path: 'elements', total: 1e15 + 1, cells: 6 }],
  [{ alight: [] }, { code: 'wrongTotal', path: 'alight', total: 0, cells: 6 }],
  [{ elements: [wood, [99, 5]] }, { code: 'unknownElement', path: 'elements[1]', id: 99 }],
  [{ elements: [[255, 6]] }, { code: 'unknownElement', path: 'elements[0]', id: 255 }],
  [{ elements: [[65_538, 6]] }, { code: 'unknownElement', path: 'elements[0]', id: 65_538 }],
  [{ copies: [[NEXT_ID, 6]] }, { code: 'unknownElement', path: 'copies[0]', id: NEXT_ID }],
  [{ copies: [[clone, 6]] }, { code: 'damaged', path: 'copies[0]' }],
  [
    { temperatures: [[-274, 6]] },
    { code: 'outOfRange', path: 'temperatures[0]', value: -274, least: -273, most: 3000 },
  ],
  [{ volts: [[5, 6]] }, { code: 'outOfRange', path: 'volts[0]', value: 5, least: 10, most: 1000 }],
  [{ pulses: [[1001, 6]] }, { code: 'outOfRange', path: 'pulses[0]', value: 1001, least: 0, most: 1000 }],
])('%j is refused as %j', (fields, problem) => {
  expect(decodeSand(fileOf(fields))).toEqual({ problem })
})

test('a file over the limit is refused unread', () => {
  expect(decodeSand(fixture.padEnd(mostBytesOf('sand') + 1))).toEqual({ problem: { code: 'tooLarge' } })
})

test('a scene and the other kinds of file are named when offered in each other’s place', () => {
  for (const decode of [decodeSave, decodeReplay, decodeProfile])
    expect(decode(fixture)).toEqual({ problem: { code: 'wrongKind', found: 'sand' } })
  for (const found of ['save', 'replay', 'profile'])
    expect(decodeSand(readFileSync(`tests/fixtures/${found}-v1.json`, 'utf8'))).toEqual({
      problem: { code: 'wrongKind', found },
    })
})

test('a mutated scene is refused, or is one that the kernel can run and save again', () => {
  const draws = seededDraws('sand mutation')
  const isSound = (cell: number, degrees: number): boolean => {
    const name = NAMES[cell & ID]
    if (!name) return cell === 0 && degrees === 20
    if (cell & ALIGHT && !ELEMENTS[name].burns) return false
    if (name === 'clone' && lifeOf(cell) !== 0 && !NAMES[lifeOf(cell)]) return false
    if (name === 'electricity' && (powerOf(cell) < 1 || powerOf(cell) > 100)) return false
    return degrees >= -273 && degrees <= 3000
  }

  const fates = new Set<string>()
  for (let attempt = 0; attempt < 600; attempt++) {
    const decoded = decodeSand(mutated(fixture, draws('file', attempt)))
    fates.add('problem' in decoded ? decoded.problem.code : 'played')
    if ('problem' in decoded) continue
    for (const { cells, heat } of [decoded.scene, opened(saved(trayOf(decoded.scene).run(20)))])
      expect(cells.every((cell, at) => isSound(cell, heat[at]))).toBe(true)
  }
  expect([...fates]).toEqual(
    expect.arrayContaining(['played', 'damaged', 'unknownElement', 'outOfRange', 'wrongTotal']),
  )
})
