import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reportOfRecords } from '../../src/cli/runReport'
import { RULES_VERSION } from '../../src/rules/recording'
import { edited } from '../save/edits'
import { fileWith, folderWith, jsonOf, refusalOf, tanabata } from './tanabata'

const TWO_WAVES = ['simulate', '--seed', 's0', '--waves', '2']

async function simulated() {
  const file = join(folderWith(), 'replay.json')
  const { runs } = await jsonOf([...TWO_WAVES, '--json', '--save-replay', file])
  const editedFile = (changes: Record<string, unknown>) => fileWith(edited(readFileSync(file, 'utf8'), changes))
  return { run: runs[0], file, editedFile }
}

test('a simulated run is reported, and its replay prints the same', async () => {
  const { run, file } = await simulated()
  expect(run).toMatchObject({ seed: 's0', outcome: 'stopped', wavesCleared: 2, crafted: expect.any(Array) })
  expect(run.hash).toBe(run.waves[1].hash)
  expect(await jsonOf(['replay', file, '--json'])).toEqual(run)
})

test('as text, a run is a row under its headings', async () => {
  const { out, err } = await tanabata([...TWO_WAVES, '--mode', 'Classic', '--bot', 'RANDOM'])
  expect(out).toMatch(/^seed +outcome +cleared +health +ticks +hash +crafted\n"s0" +stopped +2 .*$/)
  expect(err).toBe('')
})

test('each of several runs has a seed that plays it alone, and progress stays out of the result', async () => {
  const { out, err } = await tanabata([...TWO_WAVES, '--runs', '2', '--json'])
  const { runs } = JSON.parse(out)
  expect(runs).toMatchObject([{ seed: 's0-1' }, { seed: 's0-2' }])
  expect(err).toContain('Run 2 of 2')
  expect(await jsonOf(['simulate', '--seed', 's0-2', '--waves', '2', '--json'])).toEqual({ runs: [runs[1]] })
})

test('the planner plays the campaign at the difficulty asked for, with progress, and its replay matches', async () => {
  const file = join(folderWith(), 'replay.json')
  const line = 'simulate --seed s0 --mode campaign --bot planner --difficulty EASY --waves 11 --json --save-replay'
  const { out, err } = await tanabata([...line.split(' '), file])
  const [run] = JSON.parse(out).runs
  expect(run).toMatchObject({ outcome: 'stopped', wavesCleared: 11 })
  expect(err).toBe('Cleared 10 of 11 waves')
  expect(JSON.parse(readFileSync(file, 'utf8')).settings).toEqual({ mode: 'campaign', seed: 's0', difficulty: 'easy' })
  expect(await jsonOf(['replay', file, '--json'])).toEqual(run)
})

test("without --waves a run aims for its mode's winning wave", async () => {
  const stopAtFirstNote = { note: (text: string) => expect.unreachable(text) }
  const campaign = 'simulate --seed s0 --mode campaign --bot planner --difficulty easy'.split(' ')
  await expect(tanabata(campaign, stopAtFirstNote)).rejects.toThrow('Cleared 10 of 50 waves')
  expect(await tanabata(['simulate', '--seed', 's0', '--bot', 'planner'])).toMatchObject({
    out: expect.stringMatching(/"s0" +won +10 /),
    err: '',
  })
})

test('a difficulty changes nothing in Classic, and the command says so', async () => {
  const [plain, hard] = [await tanabata(TWO_WAVES), await tanabata([...TWO_WAVES, '--difficulty', 'hard'])]
  expect(hard).toEqual({ ...plain, err: '--difficulty counts only with --mode campaign' })
})

test.each([
  ['classic', 0, 100, { outcome: 'stopped', wavesCleared: 0, health: 100, ticks: 0 }],
  ['classic', 9, 40, { outcome: 'stopped', wavesCleared: 9, health: 40, ticks: 900 }],
  ['classic', 10, 40, { outcome: 'won', wavesCleared: 10, health: 40, ticks: 1000 }],
  ['classic', 10, 0, { outcome: 'lost', wavesCleared: 9, health: 0, ticks: 1000 }],
  ['campaign', 49, 40, { outcome: 'stopped', wavesCleared: 49 }],
  ['campaign', 50, 40, { outcome: 'won', wavesCleared: 50 }],
  ['daily', 20, 40, { outcome: 'won', wavesCleared: 20 }],
] as const)('in %s, %i waves that end at %i health are summed up', (mode, count, health, summary) => {
  const waves = Array.from({ length: count }, (_, index) => ({
    ...{ wave: index + 1, ticks: 100, kills: 0, leaks: 0, ore: 0, hash: '' },
    health: index === count - 1 ? health : 100,
  }))
  expect(reportOfRecords({ mode, seed: 'seed', difficulty: 'normal' }, waves)).toMatchObject(summary)
})

test('a tampered hash exits 1 and names the wave', async () => {
  const { editedFile } = await simulated()
  const { code, err } = await tanabata(['replay', editedFile({ 'recording.waves.1.hash': 'deadbeef' })])
  expect({ code, err }).toEqual({ code: 1, err: expect.stringContaining('wave 2 does not match') })
})

test('an illegal command exits 1 and is named', async () => {
  const { editedFile } = await simulated()
  const { code, err } = await tanabata(['replay', editedFile({ 'recording.commands.1.at': { q: 40, r: 0 } })])
  expect({ code, err }).toEqual({ code: 1, err: expect.stringMatching(/commands\[1\] is refused.*offMap/) })
})

test('a replay from other rules shows its records, and says that it was not played', async () => {
  const { editedFile } = await simulated()
  const file = editedFile({ 'recording.rules': RULES_VERSION + 1, 'recording.waves.1.hash': 'asRecorded' })
  expect(await tanabata(['replay', file])).toEqual({
    code: 0,
    out: expect.stringContaining('asRecorded'),
    err: expect.stringContaining('Not played'),
  })
})

test('a file that is no usable replay is refused with the cause', async () => {
  const { editedFile } = await simulated()
  expect(await refusalOf(['replay', 'package.json'])).toContain('is not a Tanabata replay')
  expect(await refusalOf(['replay', 'tests/fixtures/save-v1.json'])).toContain('is a save')
  expect(await refusalOf(['replay', editedFile({ version: 99 })])).toContain('newer')
  expect(await refusalOf(['replay', editedFile({ 'settings.seed': 5 })])).toContain('damaged at settings.seed')
})

test('a replay that cannot be written is refused with the cause', async () => {
  const folder = folderWith()
  expect(await refusalOf([...TWO_WAVES, '--save-replay', folder])).toMatch(/cannot write .*: it is a folder/)
  const longSeed = ['simulate', '--seed', 'x'.repeat(201), '--save-replay', join(folder, 'replay.json')]
  expect(await refusalOf(longSeed)).toContain('200 characters at most')
})
