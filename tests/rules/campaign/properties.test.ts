import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PRIORITIES } from '../../../src/content/attacks'
import { PRICES } from '../../../src/content/economy'
import { BASE_GEMS, isGem } from '../../../src/content/towers'
import { hex, hexesWithin, ORIGIN } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { apply } from '../../../src/rules/apply'
import { readyOffers } from '../../../src/rules/build/offers'
import type { Command } from '../../../src/rules/commands'
import type { Run, Tower } from '../../../src/rules/run'
import { newGame, reloaded } from '../../save/games'
import { aRun, type TestRun } from '../../support/aRun'

const PLOT = hexesWithin(ORIGIN, 2)
const PURSE = 2500
const nth = <T>(items: readonly T[], index: number): T | undefined => items[index % items.length]
const idsOf = (set: Tower[]): string => String(set.map(({ id }) => id).sort((a, b) => a - b))

function craftOf([host, ...others]: Tower[]): Command {
  return { type: 'craft', at: host?.at ?? ORIGIN, others: others.map(({ at }) => at) }
}

/** Every way to fill every offer, by what it would make. */
function offeredSets(run: Run): { made: string; set: Tower[] }[] {
  return readyOffers(run).flatMap(({ result, quality, ingredients }) =>
    ingredients
      .reduce<Tower[][]>(
        (sets, { held }) => sets.flatMap((set) => held.filter((one) => !set.includes(one)).map((one) => [...set, one])),
        [[]],
      )
      .map((set) => ({ made: `${result} ${quality}`, set })),
  )
}

/** The same, found by trying every pair and every three. */
function legalSets({ run, draws }: TestRun): { made: string; set: Tower[] }[] {
  const gems = run.board.towers.filter(({ kind }) => isGem(kind))
  const longer = (set: Tower[]) => gems.filter(({ id }) => id > required(set.at(-1)).id).map((gem) => [...set, gem])
  const pairs = gems.flatMap((gem) => longer([gem]))
  return [...pairs, ...pairs.flatMap(longer)].flatMap((set) => {
    const outcome = apply(run, craftOf(set), draws)
    const event = 'events' in outcome ? outcome.events[0] : undefined
    return event && 'quality' in event ? { made: `${event.kind} ${event.quality}`, set } : []
  })
}

const towerPlace = ({ board }: Run, n: number) => nth(board.towers.slice(-10), n)?.at ?? ORIGIN

const MOVES: ((run: Run, n: number) => Command)[] = [
  ...Array(6).fill((_: Run, n: number) => ({ type: 'place', at: nth(PLOT, n) })),
  ...Array(2).fill((run: Run, n: number) => craftOf(nth(offeredSets(run), n)?.set ?? [])),
  () => ({ type: 'reroll' }),
  (_, n) => ({ type: 'wish', kind: required(nth(BASE_GEMS, n)) }),
  (run, n) => ({ type: 'downgrade', at: towerPlace(run, n) }),
  (run, n) => ({ type: 'buyMiner', at: towerPlace(run, n) }),
  (run, n) => ({ type: 'toggleKeep', at: towerPlace(run, n) }),
  (run, n) => ({ type: 'setPriority', at: towerPlace(run, n), priority: required(nth(PRIORITIES, n)) }),
  () => ({ type: 'startWave' }),
]

function priceFor({ type }: Command, rerolls: number): number {
  const prices: Partial<Record<Command['type'], number>> = { wish: 200, downgrade: 200, buyMiner: PRICES.miner }
  return type === 'reroll' ? 300 + 50 * rerolls : (prices[type] ?? 0)
}

test('any campaign commands keep the purse exact and the run fit to save', () => {
  const seen = new Set<string>()
  const steps = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.noBias(fc.nat(9999))), { minLength: 80, maxLength: 80 })
  const property = fc.property(fc.string(), steps, (seed, sequence) => {
    const game = newGame({ mode: 'campaign', seed })
    let current = aRun(game.run.settings).source(0, 0).atLevel(100).player({ gold: PURSE })
    let [gold, rerolls] = [PURSE, 0]
    for (const [move, n] of sequence) {
      const command = move(current.run, n)
      const refusal = current.refusalOf(command)
      seen.add(refusal?.code ?? command.type)
      if (command.type === 'startWave') current = current.skipWave()
      else if (!refusal) {
        current = current.play(command)
        gold -= priceFor(command, rerolls)
        rerolls += Number(command.type === 'reroll')
      }
      expect(current.run.player.gold).toBe(gold)
    }
    expect(gold).toBeGreaterThanOrEqual(0)
    const saved = { ...game, run: current.run, roundStart: current.run, recording: { ...game.recording, rules: null } }
    expect(reloaded(saved)).toEqual(saved)
  })
  fc.assert(property, { seed: 77, numRuns: 15 })
  const wanted = ['reroll', 'wish', 'downgrade', 'buyMiner', 'craft', 'setPriority', 'cannotAfford']
  expect([...seen]).toEqual(expect.arrayContaining(wanted))
})

test('whatever can be made is offered, and any set in an offer can be crafted', () => {
  // Few kinds and qualities, so that sets are common and both keeps are often taken.
  const gem = fc.tuple(fc.constantFrom('TA', 'PA', 'NI', 'TO', 'TE'), fc.constantFrom(1, 1, 2))
  const gems = (length: number) => fc.array(gem, { minLength: length, maxLength: length })
  const ground = aRun({ mode: 'campaign' }).barren()
  const property = fc.property(gems(5), gems(4), fc.nat(), (old, stones, n) => {
    const board = old.reduce((run, [kind, quality], q) => run.tower(kind, q, 2, quality), ground)
    const mined = board.play({ type: 'place', at: hex(0, 4) })
    let current = stones.reduce((run, [kind, quality], q) => run.stone(kind, q, 0, quality), mined)
    for (let pick; ; current = current.play(craftOf(pick.set))) {
      const [offered, legal] = [offeredSets(current.run), legalSets(current)]
      expect(new Set(offered.map(({ made }) => made))).toEqual(new Set(legal.map(({ made }) => made)))
      expect(legal.map(({ set }) => idsOf(set))).toEqual(expect.arrayContaining(offered.map(({ set }) => idsOf(set))))
      pick = nth(legal, n)
      if (!pick) break
    }
  })
  fc.assert(property, { seed: 77, numRuns: 60 })
})
