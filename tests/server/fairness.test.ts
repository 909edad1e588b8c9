import { createHash, createHmac } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import type { BotClient } from '../../bench/online/BotClient'
import { hex } from '../../src/lib/hex'
import { seededDraws } from '../../src/lib/random'
import { ONLINE_LIMITS } from '../../src/match/limits'
import type { Action } from '../../src/match/match'
import { DEFAULT_SETTINGS } from '../../src/server/settings'
import { aMatch } from '../support/aMatch'
import { allUntil, aServer, codeOf, playRound } from './support/aServer'
import { dump } from './support/database'

const sign = (key: string, ...purpose: unknown[]) =>
  createHmac('sha256', Buffer.from(key, 'hex')).update(JSON.stringify(purpose)).digest('hex')

/** Every object and value in a message. */
const partsOf = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [value]

/** The purposes of a wave's stones, with a paid reroll or without. */
const stonePurposes = (wave: number) =>
  ['stone', 'quality', 'wish', 'downgrade'].flatMap((purpose) =>
    [[], [0], [1]].flatMap((reroll) => [0, 1, 2, 3, 4].map((slot) => [purpose, wave, slot, ...reroll])),
  )
const drawsOf = (key: string, wave: number) => stonePurposes(wave).map((each) => seededDraws(sign(key, ...each))()())

/** A hex that only the rival builds on. Beside a checkpoint there is no boulder, nor ore for a bot to want. */
const RIVALS_HEX = hex(-15, 16)

/** What a client was told that it must not know, while `wave` is the next to be built for. */
function leaksIn({ heard, frames, view }: Pick<BotClient, 'heard' | 'frames' | 'view'>, key: string, wave: number) {
  const bytes = Buffer.concat(frames)
  const parts = partsOf(heard)
  const values = new Set(parts)
  const objects = parts.filter((part) => typeof part === 'object' && part !== null) as Record<string, unknown>[]
  const wasSent = (secret: string) => bytes.includes(secret) || bytes.includes(Buffer.from(secret, 'hex'))
  const future = [wave, wave + 1, wave + 2]
  const seeds = [['ore'], ['boulders'], ...[1, ...future].flatMap(stonePurposes)].map((each) => sign(key, ...each))
  const leaks = {
    key: wasSent(key),
    seed: seeds.some(wasSent) || objects.some(({ seed }) => seed),
    'future combat': future.some((later) => wasSent(sign(key, 'combat', later))),
    'future draw': future.flatMap((later) => drawsOf(key, later)).some((draw) => values.has(draw)),
    "rival's field": objects.some((part) => 'phase' in part && part.seat !== view.seat),
    "rival's move": objects.some((part) => 'move' in part && part.seat !== view.seat),
    "rival's stone": objects.some(({ at }) => JSON.stringify(at) === JSON.stringify(RIVALS_HEX)),
    'who may sit': objects.some(({ player }) => typeof player === 'string'),
  }
  return Object.entries(leaks).flatMap(([what, leaked]) => (leaked ? what : []))
}

test("a living player receives no key, seed, future draw or rival's board", async () => {
  const server = await aServer()
  const [player, rival] = await server.startMatch({ players: 2, bots: 1 })
  const code = codeOf(player)
  const { key } = await server.stored(code)
  expect(key).toMatch(/^[0-9a-f]{64}$/)
  expect(player.heard[0]).toMatchObject({
    view: { table: { keyHash: createHash('sha256').update(Buffer.from(key, 'hex')).digest('hex') } },
  })

  // After the miners.
  while (rival.run.phase.stonesPlaced < 4) await rival.move()
  await rival.must({ type: 'play', command: { type: 'place', at: RIVALS_HEX } })
  expect(leaksIn(player, key, 1)).toEqual([])
  for (const wave of [1, 2]) {
    player.send({ type: 'watch', seat: 1 })
    expect((await player.next('refused')).refusal).toEqual({ code: 'cannotWatch' })
    await playRound(server, [player, rival])
    player.send({ type: 'resync' })
    await player.next('view')
    expect(leaksIn(player, key, wave + 1)).toEqual([])
  }

  // The search finds what is there: the past's draws and seed, a rival's own traffic, and the stored match.
  expect(leaksIn(player, key, 2)).toEqual(['future combat', 'future draw'])
  const overheard = { heard: rival.heard, frames: rival.frames, view: player.view }
  expect(leaksIn(overheard, key, 3)).toEqual(["rival's field", "rival's move", "rival's stone"])
  const stored = await server.stored(code)
  const careless = { heard: [stored], frames: [Buffer.from(key + sign(key, 'ore'))], view: player.view }
  expect(leaksIn(careless as never, key, 3)).toEqual(expect.arrayContaining(['key', 'seed', 'who may sit']))

  await rival.must({ type: 'surrender' })
  await player.must({ type: 'surrender' })
  await allUntil([player], ({ view }) => view.result)
  expect(leaksIn(player, key, 3)).toEqual([])
  expect(JSON.stringify(await dump(server.db))).not.toContain(player.guest.secret)
})

test('rivals draw the same stones, and another match has another key', async () => {
  const server = await aServer({ newKey: DEFAULT_SETTINGS.newKey })
  const [first, second] = await server.startMatch({ players: 2 })
  const [stranger] = await server.gather({ players: 1 })
  for (const client of [second, first]) for (let stone = 0; stone < 5; stone++) await client.move()
  const stones = ({ run }: BotClient) => run.board.towers.slice(-5).map(({ kind, quality }) => kind + quality)
  expect(stones(first)).toEqual(stones(second))
  expect(stranger.view.table.keyHash).not.toBe(first.view.table.keyHash)
})

test("no command touches a rival's field or gold, whatever it claims", async () => {
  const server = await aServer()
  const game = aMatch('survivor', 2).cleared().atWave(4).player(0, { gold: 1000 }).player(1, { gold: 5000 })
  game.tower(1, 'TA', 0, 0).tower(1, 'TA', 1, 0).tower(1, 'WALL', 2, 0).placeFive(1, 0, 3)
  const [player] = await server.stage(game)
  const before = (await server.stored('ABCDEF')).match

  const claims = { seat: 1, field: 1, owner: 1, player: before.seats[1].player, gold: 1e6 }
  const outcomeOf = async (command: object) =>
    (await player.ask({ type: 'play', command: { ...command, ...claims }, ...claims } as Action))?.code ?? 'done'
  const atRivals = [
    { type: 'remove', at: hex(2, 0) },
    { type: 'buyMiner', at: hex(2, 0) },
    { type: 'relink', at: hex(0, 0), to: hex(1, 0) },
    { type: 'craft', at: hex(0, 0), others: [hex(1, 0)] },
    { type: 'setPriority', at: hex(0, 0), priority: before.fields[1].board.towers[0].priority },
    { type: 'downgrade', at: hex(0, 3) },
    { type: 'toggleKeep', at: hex(0, 3) },
    { type: 'conjure', at: hex(5, 5), kind: 'MINER' },
    { type: 'toggleInvulnerable' },
    { type: 'wallUp' },
    { type: 'quit' },
  ]
  for (const command of atRivals) expect(await outcomeOf(command), command.type).not.toBe('done')
  expect(await player.ask({ type: 'removeSeat', seat: 1 })).toEqual({ code: 'alreadyStarted' })

  const own = [
    { type: 'wish', kind: 'TA' },
    ...[0, 1, 2, 3, 4].map((q) => ({ type: 'place', at: hex(q, 0) })),
    { type: 'reroll' },
  ]
  for (const command of own) expect(await outcomeOf(command), command.type).toBe('done')
  // The moves above may have used up the second's allowance, and a raw message is not sent again.
  await sleep(2000 / ONLINE_LIMITS.messagesPerSecond)
  player.room.send('m', { type: 'request', id: 999, turn: 4, action: { type: 'surrender', ...claims }, ...claims })
  await player.until(() => player.view.result)

  const after = (await server.stored('ABCDEF')).match
  expect(after.fields[1]).toEqual(before.fields[1])
  expect(after.fields.map(({ player: { gold } }) => gold)).toEqual([1000 - 200 - 300, 5000])
  expect(after.result?.winner).toBe(1)
})
