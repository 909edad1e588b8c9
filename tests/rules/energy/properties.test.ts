import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Mode } from '../../../src/content/modes'
import { hexDistance, hexesWithin, ORIGIN, sameHex } from '../../../src/lib/hex'
import { sum } from '../../../src/lib/maths'
import { required } from '../../../src/lib/required'
import { readyOffers } from '../../../src/rules/build/offers'
import type { Command } from '../../../src/rules/commands'
import { settled } from '../../../src/rules/energy/links'
import { suppliesOf } from '../../../src/rules/energy/supply'
import type { Board, Link, Run, Tower } from '../../../src/rules/run'
import { aRun, type TestRun } from '../../support/aRun'

// The rules of the network, written a second time in the plainest way.

function mayLink({ towers }: Board, a: Tower, b: Tower): boolean {
  const distance = hexDistance(a.at, b.at)
  if (a.kind === 'WALL' || b.kind === 'WALL') return false
  if (distance === 1) return true
  if (a.kind !== 'MINER' || b.kind !== 'MINER' || distance > 3) return false
  const onAxis = a.at.q === b.at.q || a.at.r === b.at.r || a.at.q + a.at.r === b.at.q + b.at.r
  const onTheWay = towers.filter(
    ({ kind, at }) => kind === 'MINER' && hexDistance(a.at, at) + hexDistance(at, b.at) === distance,
  )
  return onAxis && onTheWay.length === 2
}

const weightOf = (a: Tower, b: Tower): number =>
  (a.kind === 'MINER' ? 50 : 150) + (b.kind === 'MINER' ? 50 : 150) + hexDistance(a.at, b.at)

function poweredBySearch(board: Board): Tower[] {
  const onOre = ({ at }: Tower): boolean => board.ore.some((ore) => sameHex(ore.at, at) && ore.reserve >= 0.1)
  const found = new Set(board.towers.filter((tower) => tower.kind === 'MINER' && onOre(tower)))
  for (const tower of found)
    board.towers.filter((next) => mayLink(board, tower, next)).forEach((next) => found.add(next))
  return board.towers.filter((tower) => found.has(tower))
}

type Pair = readonly [Tower, Tower]

const pairsAmong = (board: Board, towers: Tower[]): Pair[] =>
  towers.flatMap((a) => towers.filter((b) => a.id < b.id && mayLink(board, a, b)).map((b): Pair => [a, b]))

/** Keeps each pair that closes no loop with those before it. */
function withoutLoops(pairs: Pair[]): Pair[] {
  const parents = new Map<Tower, Tower>()
  const rootOf = (tower: Tower): Tower => (parents.has(tower) ? rootOf(required(parents.get(tower))) : tower)
  return pairs.filter(([a, b]) => rootOf(a) !== rootOf(b) && parents.set(rootOf(a), rootOf(b)))
}

function expectSoundNetwork(board: Board): void {
  const towerOf = (id: number): Tower => required(board.towers.find((tower) => tower.id === id))
  const links = board.links.map(([a, b]): Pair => [towerOf(a), towerOf(b)])
  const powered = poweredBySearch(board)
  const lightest = withoutLoops(pairsAmong(board, powered).sort((one, other) => weightOf(...one) - weightOf(...other)))
  const total = (pairs: Pair[]): number => sum(pairs.map((pair) => weightOf(...pair)))

  expect([...suppliesOf(board).keys()], 'powered towers').toEqual(powered.map(({ id }) => id))
  expect(
    links.filter(([a, b]) => !mayLink(board, a, b) || !powered.includes(a)),
    'illegal links',
  ).toEqual([])
  expect(withoutLoops(links).length, 'links that close no loop').toBe(links.length)
  expect(links.length, 'links of a spanning forest').toBe(lightest.length)
  if (board.dragged.length === 0) expect(total(links), 'weight').toBe(total(lightest))
  expect(JSON.stringify(settled(board).links), 'links when settled again').toBe(JSON.stringify(board.links))
}

function expectOneLinkTraded(before: Board, after: Board, added: Link): void {
  const onlyIn = (one: Board, other: Board): Link[] =>
    one.links.filter((link) => !other.links.map(String).includes(String(link)))
  expect(onlyIn(after, before)).toEqual([added])
  expect(onlyIn(before, after)).toHaveLength(1)
}

// A step names a kind of move and a number, which picks among the moves of that kind on the board as it then stands.

const PLOT = hexesWithin(ORIGIN, 3)
const nth = <T>(items: T[], index: number): T | undefined => items[index % items.length]

const MOVES = {
  place: (_, n) => ({ type: 'place', at: required(nth(PLOT, n)) }),
  gem: (_, n) => ({ type: 'conjure', kind: 'RANDOM', at: required(nth(PLOT, n)) }),
  miner: (_, n) => ({ type: 'conjure', kind: 'MINER', at: required(nth(PLOT, n)) }),
  remove: (_, n) => ({ type: 'remove', at: required(nth(PLOT, n)) }),
  relink: ({ board }, n) => {
    const pair = nth(
      pairsAmong(board, board.towers).flatMap(([a, b]): Pair[] => [
        [a, b],
        [b, a],
      ]),
      n,
    )
    return pair && { type: 'relink', at: pair[0].at, to: pair[1].at }
  },
  craft: (run, n) => {
    const set: Tower[] = []
    for (const { held } of nth(readyOffers(run), n)?.ingredients ?? []) {
      const unused = held.filter((tower) => !set.includes(tower))
      set.push(required(nth(unused, n)))
    }
    const [at, ...others] = set.map((tower) => tower.at)
    return at && { type: 'craft', at, others }
  },
  buyMiner: ({ board }, n) => ({ type: 'buyMiner', at: nth(board.towers, n)?.at ?? ORIGIN }),
  reroll: () => ({ type: 'reroll' }),
} satisfies Record<string, (run: Run, n: number) => Command | undefined>

type Move = keyof typeof MOVES | 'wave'

// So little ore that most waves spend some of it.
const startOf = (mode: Mode): TestRun =>
  aRun({ mode })
    .barren()
    .player(mode === 'practice' ? { invulnerable: true } : { gold: 100_000 })
    .source(0, 0, 3)
    .source(2, -2, 1)
    .ore(-3, 1, 2)
    .ore(0, 2, 0.2)

function take(before: TestRun, move: Move, n: number): TestRun {
  if (before.run.phase.name === 'won') return before.play({ type: 'playOn' })
  if (move === 'wave') {
    // By then the enemies have crossed the centre once.
    const started = before.startWave()
    const board = { ...started.run.board, ...started.fight().seconds(25).battle.network }
    expectSoundNetwork(board)
    return started.skipWave({ board })
  }
  const command: Command | undefined = MOVES[move](before.run, n)
  if (!command || before.refusalOf(command)) return before
  const after = before.play(command)
  if (command.type === 'relink') {
    const [a, b] = [command.at, command.to].map(({ q, r }) => before.towerAt(q, r).id).sort((one, other) => one - other)
    expectOneLinkTraded(before.run.board, after.run.board, [required(a), required(b)])
  }
  return after
}

function checkSequences(start: TestRun, weights: Partial<Record<Move, number>>): void {
  const moves = Object.entries(weights).map(([move, weight]) => ({ arbitrary: fc.constant(move as Move), weight }))
  const steps = fc.array(fc.tuple(fc.oneof(...moves), fc.noBias(fc.nat(9999))), { maxLength: 90, size: 'max' })
  const property = fc.property(steps, (sequence) => {
    let current = start
    for (const [move, n] of sequence) {
      const next = take(current, move, n)
      if (next !== current) expectSoundNetwork(next.run.board)
      current = next
    }
  })
  fc.assert(property, { seed: 77, numRuns: 25 })
}

test('after any building and fighting, the links are a minimum spanning forest of what a plain search can power', () => {
  checkSequences(startOf('practice'), { place: 3, gem: 6, miner: 3, remove: 2, craft: 1, wave: 1 })
})

test('with dragging as well, they still span it, and each drag trades exactly one link', () => {
  checkSequences(startOf('practice'), { place: 2, gem: 7, miner: 3, remove: 2, craft: 1, wave: 1, relink: 12 })
})

test('they also do after merges, rerolls and bought miners, in a wave of ore thieves and beyond', () => {
  checkSequences(startOf('campaign').atWave(32), { place: 12, remove: 1, craft: 3, buyMiner: 3, reroll: 1, wave: 1 })
})
