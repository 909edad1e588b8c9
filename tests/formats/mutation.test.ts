import { expect, test } from 'vitest'
import { ACCEPTED, type Format } from '../../bench/mutate/Format'
import { FORMATS, type FormatName } from '../../bench/mutate/allFormats'
import { mutatedBytes, mutatedJson } from '../../bench/mutate/mutator'
import { trial } from '../../bench/mutate/trial'
import { seededDraws } from '../../src/lib/random'

/** How many mutants, and the refusals that they must meet. `npm run mutate` tries thousands, and a database's formats. */
const QUICK: [FormatName, number, string[]][] = [
  ['save', 25, ['notJson', 'damaged']],
  ['replay', 80, ['damaged', 'differs', 'refused']],
  ['profile', 40, ['damaged']],
  ['sand', 25, ['damaged', 'wrongTotal']],
  ['scenario', 30, ['fault']],
  ['matchRecord', 12, ['damaged']],
  ['clientMessage', 15, ['badMessage']],
  ['serverMessage', 30, ['joinsAgain']],
  ['daily', 15, ['badMessage']],
  ['webStorage', 20, []],
  ['shelf', 4, []],
  ['seedLink', 10, ['mode']],
  ['invitation', 200, ['length', 'letter']],
  ['signInLink', 200, ['linkUnknown']],
]

test.each(QUICK)('a mutated %s is refused with a cause, or is safe to use', async (name, count, causes) => {
  const { fates, faults } = await trial(await FORMATS[name](), 'quick', count)
  expect(faults).toEqual([])
  expect(Object.keys(fates)).toEqual(expect.arrayContaining([ACCEPTED, ...causes]))
})

test('a trial finds the faults of a careless reader, and the same ones again', async () => {
  const careless: Format = {
    mutant: (random) => mutatedJson('{"towers":[{"kind":"MINER"}]}', random),
    take: (text) => JSON.parse(text).towers[0].kind.toLowerCase() && ACCEPTED,
  }
  const { faults } = await trial(careless, 'one', 20)
  expect(faults[0].error).toBeInstanceOf(TypeError)
  expect((await trial(careless, 'one', 20)).faults).toEqual(faults)
  expect((await trial(careless, 'two', 20)).faults).not.toEqual(faults)
})

test('the mutator writes what JSON.stringify would not, and cuts and lengthens bytes', () => {
  const random = seededDraws('mutator')()
  const texts = Array.from({ length: 2000 }, () => mutatedJson('{"a":[1,2]}', random)).join()
  for (const piece of ['"__proto__":', '1e999', '['.repeat(1100), '[2,1]', '[1,1,2]', '{}']) {
    expect(texts.includes(piece), piece.slice(0, 20)).toBe(true)
  }
  const growth = Array.from({ length: 50 }, () => Math.sign(mutatedBytes(Buffer.alloc(99), random).length - 99))
  expect(new Set(growth)).toEqual(new Set([-1, 0, 1]))
})
