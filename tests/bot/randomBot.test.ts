import { expect, test } from 'vitest'
import { randomBot } from '../../src/bot/randomBot'
import { hex, neighboursOf } from '../../src/lib/hex'
import { seededDraws } from '../../src/lib/random'
import type { Command } from '../../src/rules/commands'
import type { Run } from '../../src/rules/run'
import { aRun } from '../support/aRun'

/** Every different move that the bot makes here, given many chances. */
function movesIn({ run }: { run: Run }): Set<Command> {
  const moves = Array.from({ length: 60 }, (_, chance) => randomBot(run, seededDraws('bot')(chance)))
  return new Set(new Map(moves.map((move) => [JSON.stringify(move), move])).values())
}

const placeAt = (at = hex(0, 0)): Command => ({ type: 'place', at })
const barren = aRun().barren()
const mining = barren.atWave(4).source(0, 0)

test('a miner goes on ore that is not spent', () => {
  const run = barren.ore(0, 0).ore(5, 0).ore(0, 5, 0.05, 50)
  expect(movesIn(run)).toEqual(new Set([placeAt(hex(0, 0)), placeAt(hex(5, 0))]))
})

test('a stone goes beside a powered tower, on an old wall too, and never beside a dark one', () => {
  const run = mining.tower('WALL', 1, 0).tower('TO', 6, 0)
  expect(movesIn(run)).toEqual(new Set(neighboursOf(hex(0, 0)).map((at) => placeAt(at))))
})

test('with no network a stone still goes somewhere legal', () => {
  const run = barren.atWave(4)
  for (const move of movesIn(run)) expect([move.type, run.refusalOf(move)]).toEqual(['place', undefined])
})

test('it keeps stones that will have power once the others are walls, then starts the wave', () => {
  const row = mining.stone('TO', 3, 0).stone('TO', 2, 0).stone('TO', 1, 0).stone('TO', 4, 0).endBuild()
  expect(movesIn(row)).toEqual(new Set([{ type: 'toggleKeep', at: hex(1, 0) }]))
  expect(movesIn(row.toggleKeep(1, 0))).toEqual(new Set([{ type: 'toggleKeep', at: hex(2, 0) }]))
  expect(movesIn(row.toggleKeep(1, 0).toggleKeep(2, 0))).toEqual(new Set([{ type: 'startWave' }]))
})

test('it crafts what is offered, on the ingredient that stays powered, or goes on without it', () => {
  const row = mining.tower('PA', 1, 0).tower('TA', 2, 0).tower('NI', 3, 0).endBuild()
  expect(movesIn(row)).toEqual(
    new Set([{ type: 'craft', at: hex(1, 0), others: [hex(2, 0), hex(3, 0)] }, { type: 'startWave' }]),
  )
})
