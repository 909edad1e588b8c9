import { createHmac } from 'node:crypto'
import { program } from 'commander'
import { planMove } from '../../src/bot/planner/planner'
import { seatCommand } from '../../src/bot/seatBot'
import { CLOCKS, MOST_SEATS, type OnlineMode } from '../../src/content/online'
import { sum } from '../../src/lib/maths'
import { act } from '../../src/match/act'
import { runOf } from '../../src/match/field'
import { join, newLobby } from '../../src/match/lobby'
import type { Action, Context, Match, Step } from '../../src/match/match'
import { passTime } from '../../src/match/passTime'
import type { Denied } from '../../src/match/refusals'
import { fieldOf, isCommitted, living, seatOf } from '../../src/match/seats'
import { refusalOf } from '../../src/rules/preview'
import { count } from './count'

const LAST_WAVE = 50

function taken(step: Step | Denied): Match {
  if ('refusal' in step) throw new Error(`Refused: ${step.refusal.code}`)
  return step.match
}

/** How many waves planners clear. They stand in for people, so they take turns and spend a team's gold. */
function wavesCleared(mode: OnlineMode, players: number, key: string): number {
  const seats = Array.from({ length: players }, (_, seat) => seat)
  const context: Context = {
    sign: (text) => createHmac('sha256', key).update(text).digest('hex'),
    present: new Set(seats),
  }
  let match = newLobby({ id: key, keyHash: '', setup: { mode, speed: 1, clocks: CLOCKS } })
  const ask = (seat: number, action: Action): void => {
    match = taken(act(match, seat, { id: seatOf(match, seat).acked + 1, turn: match.wave, action }, context))
  }
  for (const seat of seats) {
    match = taken(join(match, `${seat}`, `${seat}`))
    ask(seat, { type: 'setReady', ready: true })
  }
  ask(0, { type: 'start' })

  while (!match.result && match.wave <= LAST_WAVE) {
    for (const { id } of living(match)) {
      while (match.stage === 'build' && !isCommitted(match, id)) {
        const run = runOf(fieldOf(match, id), id)
        const { command } = planMove(run)
        ask(id, { type: 'play', command: refusalOf(run, command) ? seatCommand(run) : command })
      }
    }
    match = passTime(match, CLOCKS.build, context).match
  }
  return fieldOf(match, 0).player.totals.wavesCleared
}

const { seed, runs, teams } = program
  .name('npm run balance:online --')
  .description('Lets planners play online matches, and prints how far they got.')
  .option('--seed <text>', 'match k has the key TEXT-k', 'balance')
  .option('--runs <number>', 'for each row', count, 20)
  .option('--teams <sizes...>', 'only co-op, of these sizes')
  .parse()
  .opts<{ seed: string; runs: number; teams?: string[] }>()

const sizes = teams?.map(count) ?? Array.from({ length: MOST_SEATS }, (_, index) => index + 1)
const rows = [...(teams ? [] : [['survivor', 2] as const]), ...sizes.map((size) => ['coop', size] as const)]
for (const [mode, players] of rows) {
  const waves = Array.from({ length: runs }, (_, index) => wavesCleared(mode, players, `${seed}-${index + 1}`))
  const wins = waves.filter((cleared) => cleared >= LAST_WAVE).length
  const sorted = waves.toSorted((a, b) => a - b).join(' ')
  console.log(`${mode} of ${players}: mean ${(sum(waves) / runs).toFixed(1)}, ${wins} of ${runs} clear 50 (${sorted})`)
}
