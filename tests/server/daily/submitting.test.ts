import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { readFileSync } from 'node:fs'
import { setEnvironmentData } from 'node:worker_threads'
import { dailyResult } from '../../../src/api/daily'
import { required } from '../../../src/lib/required'
import { seededDraws } from '../../../src/lib/random'
import { apply } from '../../../src/rules/apply'
import type { Command } from '../../../src/rules/commands'
import { newRun } from '../../../src/rules/newRun'
import { RULES_VERSION, type Recording } from '../../../src/rules/recording'
import { fightWave, type Replay } from '../../../src/rules/replay'
import { addEntry } from '../../../src/server/daily/entries'
import { REPLAYS } from '../../../src/server/daily/Referee'
import { aDailyRun, DAY, givingUpAfter, NOON } from '../../support/dailyRuns'
import { aServer, denialOf, playRound } from '../support/aServer'
import { signIn } from '../support/signIn'
import { boardOf, builtThread, post, send, someone } from './support'

const short = aDailyRun(givingUpAfter(1))
const longer = aDailyRun(givingUpAfter(2))
const { commands, waves } = short.replay.recording
const scoreOf = ({ run }: typeof short) => 1000 * run.player.totals.wavesCleared + run.player.totals.kills

const edited = (changes: Partial<Recording>): Replay => ({
  ...short.replay,
  recording: { ...short.replay.recording, ...changes },
})

/** A true recording of these commands, as a cheat with the game's code would make it. */
function recorded(moves: Command[]): Replay {
  const draws = seededDraws(short.replay.settings.seed)
  const records: Recording['waves'] = []
  let run = newRun(short.replay.settings, draws)
  for (const move of moves) {
    const outcome = apply(run, move, draws)
    if ('refusal' in outcome) throw new Error(outcome.refusal.code)
    const fought = outcome.run.phase.name === 'wave' ? fightWave(outcome.run, draws) : undefined
    if (fought) records.push(fought.record)
    run = (fought ?? outcome).run
  }
  return edited({ commands: moves, waves: records })
}

const threadOf = (script: string) => new URL(`data:text/javascript,${encodeURIComponent(script)}`)
const nextThread = (script: string) => vi.mocked(REPLAYS.threadFile).mockResolvedValueOnce(threadOf(script))
const ANSWER_AT_ONCE = `import { parentPort } from 'node:worker_threads'
  parentPort.postMessage({ refusal: { code: 'dailyUnfinished' } })`

const { time, heapMegabytes, queue, wait } = REPLAYS
const limit = (changes: Partial<typeof REPLAYS>) =>
  Object.assign(REPLAYS, { time, heapMegabytes, queue, wait }, changes)

let built: Awaited<ReturnType<typeof builtThread>>
beforeAll(async () => void (built = await builtThread()), 60_000)
afterAll(() => built.remove())

beforeEach(() => {
  vi.setSystemTime(NOON)
  vi.spyOn(REPLAYS, 'threadFile').mockResolvedValue(built.file)
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  limit({})
})

test('a victory is replayed and scored by the server, whatever else its sender says', async () => {
  const server = await aServer()
  const { run, replay } = aDailyRun(givingUpAfter(20))
  const { health, totals } = run.player
  const score = 20_000 + totals.kills + 100 * health + 1200 - Math.ceil(totals.ticks / 30)
  const row = { place: 1, name: '<b>Ann</b> Lee', score, waves: 20, health }

  const body = JSON.stringify({
    ...replay,
    name: ' <b>Ann</b>\r\n Lee\u202e',
    score: 99_999,
    waves: 50,
    day: '2026-07-06',
  })
  expect(await post(server, body)).toEqual({
    status: 200,
    score,
    board: { day: DAY, today: DAY, players: 1, top: [row], own: row },
  })
  expect(server.log).toEqual([])
})

test("a person's best run of the day counts, as a guest and signed in alike", async () => {
  const server = await aServer()
  const { headers } = await signIn(server)
  const { cookie, ...asGuest } = headers
  const own = { place: 1, name: 'Guest', score: scoreOf(longer), waves: 2 }

  expect(await send(server, longer.replay, asGuest)).toMatchObject({ score: scoreOf(longer), board: { own } })
  const elsewhere = { ...someone(), cookie }
  expect(await send(server, short.replay, elsewhere)).toMatchObject({
    score: scoreOf(short),
    board: { players: 1, own },
  })
  expect(await send(server, longer.replay, elsewhere)).toEqual({ status: 409, refusal: { code: 'dailySentAlready' } })
})

describe('a forged run is refused', () => {
  const [first, last] = waves
  const stone = required(commands.find((command) => command.type === 'place'))
  const cheat: Command = { type: 'toggleInvulnerable' }
  const elsewhere = aDailyRun(givingUpAfter(0), { seed: 'kinder' }).replay.recording

  test.each<[string, Partial<Recording>, object]>([
    ['a stone on a stone', { commands: [stone, ...commands] }, { code: 'dailyIllegalMove', move: 2 }],
    [
      'a cheat of Practice',
      { commands: [cheat, ...commands] },
      { code: 'dailyIllegalMove', move: 1, cause: 'practiceOnly' },
    ],
    ['a move after the end', { commands: [...commands, stone] }, { code: 'dailyIllegalMove', cause: 'wrongPhase' }],
    ['more kills than it made', { waves: [{ ...first, kills: 500 }, last] }, { code: 'dailyOtherResult', wave: 1 }],
    ['a defeat told as a win', { waves: [first, { ...last, health: 100 }] }, { code: 'dailyOtherResult', wave: 2 }],
    ['a wave never fought', { waves: [...waves, { ...last, wave: 3 }] }, { code: 'dailyOtherResult', wave: 3 }],
    ['played on another island', elsewhere, { code: 'dailyOtherResult', wave: 1 }],
    ['left between waves', { commands: commands.slice(0, -1), waves: [first] }, { code: 'dailyUnfinished' }],
    ['left in a wave', { waves: [first] }, { code: 'dailyUnfinished' }],
    ['with no wave cleared', aDailyRun(givingUpAfter(0)).replay.recording, { code: 'dailyNoWaves' }],
  ])('%s', async (_, changes, refusal) => {
    const server = await aServer()
    expect(await send(server, edited(changes))).toMatchObject({ status: 422, refusal })
    expect(await server.count('daily_entries')).toBe(0)
  })
})

test('what can be told without a replay is refused without one, each with its cause', async () => {
  const server = await aServer()
  const body = (changes: object) => JSON.stringify({ name: 'Ann', ...short.replay, ...changes })
  const set = (changes: object) => body({ settings: { ...short.replay.settings, ...changes } })
  const logged = (changes: object) => body(edited(changes))
  const otherSetup = { code: 'dailyOtherSetup' }
  const cases: [body: string, status: number, refusal: object][] = [
    [set({ mode: 'practice' }), 422, otherSetup],
    [set({ mode: 'campaign' }), 422, otherSetup],
    [set({ difficulty: 'easy' }), 422, otherSetup],
    [set({ world: 'river' }), 422, otherSetup],
    [set({ online: { mode: 'coop', team: 4 } }), 422, otherSetup],
    [set({ seed: 'kinder' }), 422, otherSetup],
    [set({ seed: `Daily-${DAY}` }), 422, otherSetup],
    [set({ seed: 'daily-2026-02-30' }), 422, otherSetup],
    [set({ seed: 'daily-2026-07-05' }), 409, { code: 'dailyClosed' }],
    [set({ seed: 'daily-2026-07-08' }), 409, { code: 'dailyNotYet' }],
    [logged({ rules: RULES_VERSION + 1, commands: 'of another shape' }), 409, { code: 'dailyOtherRules' }],
    [logged({ rules: null }), 409, { code: 'dailyOtherRules' }],
    [logged({ assisted: true }), 422, { code: 'dailyRewound' }],
    [logged({ commands: Array(5001).fill({ type: 'reroll' }) }), 413, { code: 'dailyTooManyCommands', most: 5000 }],
    [logged({ waves: Array(21).fill(waves[0]) }), 413, { code: 'dailyTooManyWaves', most: 20 }],
    [body({ padding: 'x'.repeat(500_000) }), 413, { code: 'messageTooLarge', most: 500_000 }],
    [logged({ commands: [{ type: 'win' }] }), 400, { code: 'badMessage' }],
    [logged({ commands: [{ type: 'place', at: { q: 1e9, r: 0 } }] }), 400, { code: 'badMessage' }],
    [readFileSync('tests/fixtures/campaign-save-v1.json', 'utf8'), 400, { code: 'badMessage' }],
    ['['.repeat(100_000) + ']'.repeat(100_000), 400, { code: 'badMessage' }],
    ['{', 400, { code: 'badMessage' }],
    [body({ name: ' ' }), 400, { code: 'nameEmpty' }],
    [body({ name: 'x'.repeat(100) }), 400, { code: 'nameTooLong', most: expect.any(Number) }],
  ]
  for (const [text, status, refusal] of cases) {
    expect(await post(server, text), text.slice(0, 160)).toEqual({ status, refusal })
  }
  const stranger = { 'Content-Type': 'application/json' }
  expect(await send(server, short.replay, stranger)).toEqual({ status: 401, refusal: { code: 'signInFirst' } })
  expect(REPLAYS.threadFile).not.toHaveBeenCalled()
})

test("a day's runs are taken until the next day ends, and stay on their own board", async () => {
  const server = await aServer()
  vi.setSystemTime('2026-07-08T23:59:59Z')
  expect(await send(server, short.replay)).toMatchObject({ board: { day: DAY, today: '2026-07-08', players: 1 } })
  expect(await boardOf(server)).toMatchObject({ day: '2026-07-08', players: 0, earlier: DAY })
  vi.setSystemTime('2026-07-09T00:00:00Z')
  expect(await send(server, longer.replay)).toMatchObject({ refusal: { code: 'dailyClosed' } })
})

test('a run enters once, whoever sends it again, padded or reordered', async () => {
  const server = await aServer()
  const ann = someone()
  expect(await send(server, short.replay, ann)).toMatchObject({ status: 200 })
  expect(await send(server, short.replay, ann, 'Not Ann')).toEqual({
    status: 409,
    refusal: { code: 'dailySentAlready' },
  })

  const keep = required(commands.find((command) => command.type === 'toggleKeep'))
  const walk: Command = { type: 'walk', at: short.run.board.map.entry }
  const padded = recorded([walk, ...commands.flatMap((move) => (move === keep ? [keep, keep, keep] : [move]))])
  const removals = commands.filter(({ type }) => type === 'remove')
  const reordered = recorded(commands.map((move) => (move.type === 'remove' ? required(removals.pop()) : move)))
  expect(padded.recording.waves[0].hash).not.toBe(waves[0].hash)
  expect(reordered.recording.commands).not.toEqual(commands)

  for (const copy of [short.replay, padded, reordered]) {
    expect(await send(server, copy)).toEqual({ status: 409, refusal: { code: 'dailyCopied' } })
  }
  expect(await server.count('daily_entries')).toBe(1)
})

test('the database decides between two processes that store one run at once', async () => {
  const { db, count } = await aServer()
  const entry = { ...dailyResult(waves), day: DAY, fingerprint: 'same', name: 'Ann' }
  const outcomes = await Promise.all(
    ['a', 'b'].map((player) => denialOf(addEntry(db, { player, players: [player] }, entry))),
  )
  expect(outcomes).toEqual(expect.arrayContaining(['It was let through', { code: 'dailyCopied' }]))
  expect(await count('daily_entries')).toBe(1)
})

describe('rates', () => {
  const from = (address: string, headers = someone()) => ({ ...headers, 'X-Forwarded-For': address })
  const unfinished = { status: 422 }
  beforeEach(() => void vi.mocked(REPLAYS.threadFile).mockResolvedValue(threadOf(ANSWER_AT_ONCE)))

  test('a player has ten replays an hour, from any address', async () => {
    const server = await aServer({ trustProxy: true })
    const ann = someone()
    for (let n = 0; n < 10; n++)
      expect(await send(server, short.replay, from(`192.0.2.${n}`, ann))).toMatchObject(unfinished)
    expect(await send(server, short.replay, from('192.0.2.99', ann))).toEqual({
      status: 429,
      refusal: { code: 'tooOften', most: 10, minutes: 60 },
    })
    expect(REPLAYS.threadFile).toHaveBeenCalledTimes(10)
  })

  test('an address has sixty, however many guests it makes', async () => {
    const server = await aServer({ trustProxy: true })
    await send(server, short.replay, from('192.0.2.1'))
    await server.rows('update attempts set count = 59')
    expect(await send(server, short.replay, from('192.0.2.1'))).toMatchObject(unfinished)
    expect(await send(server, short.replay, from('192.0.2.1'))).toMatchObject({
      refusal: { code: 'tooOften', most: 60 },
    })
    expect(await send(server, short.replay, from('192.0.2.2'))).toMatchObject(unfinished)
  })
})

describe('a replay that goes wrong', () => {
  const tooHeavy = { status: 422, refusal: { code: 'dailyTooHeavy' } }
  const busy = { status: 503, refusal: { code: 'dailyBusy' } }

  /** Blocks the next replay's thread until the returned function is called. */
  function holdNextThread() {
    const gate = new Int32Array(new SharedArrayBuffer(4))
    setEnvironmentData('gate', gate)
    nextThread(`import { getEnvironmentData } from 'node:worker_threads'
      Atomics.wait(getEnvironmentData('gate'), 0, 0)
      ${ANSWER_AT_ONCE}`)
    const release = () => {
      Atomics.store(gate, 0, 1)
      Atomics.notify(gate, 0)
    }
    onTestFinished(release)
    return release
  }
  const replayBegun = () => vi.waitFor(() => expect(REPLAYS.threadFile).toHaveBeenCalled(), 30_000)

  test('is ended at its limit of time or memory, or by its crash, and the next one is judged', async () => {
    const server = await aServer()
    nextThread('for (;;);')
    limit({ time: 50 })
    expect(await send(server, short.replay)).toEqual(tooHeavy)

    nextThread('for (const heap = []; ; ) heap.push(Array(10_000).fill(0.5))')
    limit({ heapMegabytes: 16 })
    expect(await send(server, short.replay)).toEqual(tooHeavy)

    limit({})
    nextThread('throw new Error("a bug in the rules")')
    expect(await send(server, short.replay)).toEqual({ status: 503, refusal: { code: 'dailyCheckFailed' } })
    expect(server.log.at(-1)).toContain('a bug in the rules')

    expect(await send(server, short.replay)).toMatchObject({ status: 200 })
  })

  test('holds up no match, and a full queue turns runs away until it clears', async () => {
    const server = await aServer()
    limit({ queue: 1, time: 60_000 })
    const release = holdNextThread()
    const held = send(server, short.replay)
    await replayBegun()

    const clients = await server.startMatch({ players: 1, mode: 'coop' })
    await playRound(server, clients)
    expect(await boardOf(server)).toMatchObject({ players: 0 })
    expect(await send(server, short.replay)).toEqual(busy)

    release()
    expect(await held).toMatchObject({ refusal: { code: 'dailyUnfinished' } })
    expect(await send(server, short.replay)).toMatchObject({ status: 200 })
  })

  test('a run that has waited too long for its turn is not replayed', async () => {
    const server = await aServer()
    limit({ wait: -1 })
    expect(await send(server, short.replay)).toEqual(busy)
    expect(REPLAYS.threadFile).not.toHaveBeenCalled()
  })
})
