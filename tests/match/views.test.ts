import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { seatCommand } from '../../src/bot/seatBot'
import { ONLINE_MODES } from '../../src/content/online'
import { hex } from '../../src/lib/hex'
import { follow } from '../../src/match/follow'
import { foresee } from '../../src/match/foresee'
import type { Action, Step } from '../../src/match/match'
import { passTime } from '../../src/match/passTime'
import { fieldOf, isCommitted } from '../../src/match/seats'
import { updateOf, viewOf, watch, type View } from '../../src/match/views'
import type { Command } from '../../src/rules/commands'
import { aMatch, type TestMatch } from '../support/aMatch'

const overTheWire = <T>(data: T): T => JSON.parse(JSON.stringify(data))

/** Clients that know only what they are sent, each checked against the server after every step. */
function mirror(game: TestMatch): void {
  const views = game.match.seats.map(({ id }) => overTheWire(viewOf(game.match, id, game.present)))
  game.onStep = (step) => {
    if (step.news.length === 0) return
    views.forEach((view, seat) => {
      const followed = follow(view, overTheWire(updateOf(step, seat, game.present)))
      expect(followed).not.toBe('drifted')
      views[seat] = (followed as { view: View }).view
      const { board, ...rest } = fieldOf(game.match, seat)
      expect(views[seat].field).toMatchObject({ ...rest, board: { towers: board.towers, links: board.links } })
    })
  }
}

const near = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 })).map(([q, r]) => hex(q, r))
const anyCommand = fc.oneof<fc.Arbitrary<Command>[]>(
  fc.record({ type: fc.constantFrom('place', 'remove', 'toggleKeep', 'downgrade', 'buyMiner', 'mop'), at: near }),
  fc.record({ type: fc.constant('place'), at: near }),
  fc.record({ type: fc.constant('relink'), at: near, to: near }),
  fc.record({ type: fc.constant('craft'), at: near, others: fc.array(near, { minLength: 1, maxLength: 2 }) }),
  fc.record({ type: fc.constant('pour'), at: near, element: fc.constantFrom('water', 'lava') }),
  fc.constantFrom({ type: 'reroll' }, { type: 'wish', kind: 'TO' }),
)
const moves = fc.array(fc.tuple(fc.nat(2), anyCommand), { minLength: 40, maxLength: 40 })

describe.each(ONLINE_MODES)('in %s', (mode) => {
  it('clients stay equal to the server through any commands, waves and a surrender', () => {
    fc.assert(
      fc.property(fc.string(), moves, moves, (key, ...rounds) => {
        const game = aMatch(mode, 3, { key, speed: 4 }).atWave(12)
        for (const seat of [0, 1, 2]) game.player(seat, { gold: 3000, experience: 9000, health: 1000 })
        if (mode === 'coop') game.fortify(0)
        else for (const seat of [0, 1, 2]) game.fortify(seat)
        mirror(game)
        for (const round of rounds) {
          for (const [seat, command] of round) {
            const step = game.attempt(seat, { type: 'play', command })
            if (!('refusal' in step)) game.take(step)
          }
          if (game.alive.includes(1)) game.ask(1, { type: 'surrender' })
          game.fight()
        }
        expect(game.match.wave).toBe(14)
      }),
      { seed: 8, numRuns: 3 },
    )
  })

  it('bots play legal moves and hold the first waves', () => {
    const game = aMatch(mode, 2, { speed: 4 })
    for (let wave = 1; wave <= 3; wave++) {
      for (const seat of [0, 1]) while (!isCommitted(game.match, seat)) game.play(seat, seatCommand(game.run(seat)))
      game.fight()
    }
    expect([game.match.wave, game.alive]).toEqual([4, [0, 1]])
  })
})

describe('a living rival', () => {
  it('is sent no tower and no move of another field', () => {
    const game = aMatch('survivor', 2).cleared()
    const step = game.attempt(1, { type: 'play', command: { type: 'place', at: hex(3, 7) } }) as Step
    expect(updateOf(step, 1, game.present).news).toHaveLength(1)
    expect(updateOf(step, 0, game.present).news).toEqual([])
    expect(viewOf(step.match, 0, game.present).field.board.towers).toEqual([])
    expect(JSON.stringify(viewOf(step.match, 0, game.present))).not.toContain('secret of')
  })

  it('may watch only once out, and only a board whose wave has started', () => {
    const game = aMatch('survivor', 3).cleared().place(1, 3, 7)
    expect(watch(game.match, 0, 1)).toEqual({ refusal: { code: 'cannotWatch' } })
    expect(watch(game.ask(0, { type: 'surrender' }).match, 0, 1)).toBeUndefined()
    expect(watch(game.pass(60_000).match, 0, 1)).toMatchObject({
      field: { board: { towers: game.run(1).board.towers } },
    })
  })
})

it('a client whose field has drifted finds out as the wave starts', () => {
  const game = aMatch('survivor', 2).skip(0, 1)
  const view = viewOf(game.match, 0, game.present)
  const richer = { ...view, field: { ...view.field, player: { ...view.field.player, gold: 1 } } }
  game.onStep = (step) => {
    expect(follow(view, updateOf(step, 0, game.present))).not.toBe('drifted')
    expect(follow(richer, updateOf(step, 0, game.present))).toBe('drifted')
  }
  expect(game.pass(3000).match.stage).toBe('wave')
})

it('a client whose battle has drifted finds out as the wave ends', () => {
  const game = aMatch('survivor', 2).cleared().fortify(0).fortify(1).skip(0, 1).pass(3000)
  const view = viewOf(game.match, 0, game.present)
  const unarmed = { ...view, field: { ...view.field, board: { ...view.field.board, towers: [], links: [] } } }
  const update = updateOf(passTime(game.match, 60_000, game), 0, game.present)
  expect(update.news.map(({ type }) => type)).toEqual(['waveEnded', 'roundOpened'])
  expect([view, unarmed].map((each) => follow(each, update) === 'drifted')).toEqual([false, true])
})

describe('before the server answers', () => {
  const place = (q: number): Command => ({ type: 'place', at: hex(q, 3) })
  const ahead = (game: TestMatch, ...commands: Command[]) =>
    foresee(fieldOf(game.match, 0), 0, commands).board.towers.map(({ kind, veiled }) => (veiled ? '?' : kind))

  it('a stone stands at once, veiled; a miner needs no draw', () => {
    expect(ahead(aMatch('survivor', 2).cleared(), place(0), place(1))).toEqual(['MINER', '?'])
  })

  it('a reroll veils the round’s stones', () => {
    const game = aMatch('survivor', 2).cleared().player(0, { gold: 300 }).placeFive(0, 0, 3)
    expect(ahead(game, { type: 'reroll' })).toEqual(['MINER', '?', '?', '?', '?'])
  })

  it('a stone that a teammate has beaten to its hex is gone', () => {
    const action: Action = { type: 'play', command: place(0) }
    expect(ahead(aMatch('coop', 2).cleared().ask(1, action), place(0))).toEqual(['MINER'])
  })
})
