import { CLOCKS, type OnlineMode } from '../../../src/content/online'
import { hex } from '../../../src/lib/hex'
import { act } from '../../../src/match/act'
import { finishingMove } from '../../../src/match/autoFinish'
import { runOf } from '../../../src/match/field'
import { join, newLobby } from '../../../src/match/lobby'
import type { Action, Context, Match, Request, Step } from '../../../src/match/match'
import { passTime } from '../../../src/match/passTime'
import type { Denied } from '../../../src/match/refusals'
import { fieldOf, isCommitted, seatOf } from '../../../src/match/seats'
import type { Command } from '../../../src/rules/commands'
import { keyHashOf, signWith } from '../../../src/server/secrets'

const KEY = '7a'.repeat(32)
const SEATS = [0, 1]
export const CONTEXT: Context = { sign: signWith(KEY), present: new Set(SEATS) }

/** Longer than any stage lasts. */
export const LONG_MS = 3_600_000

export interface Moment {
  before: Match
  /** Absent where only time passed. */
  asked?: { seat: number; request: Request }
  step: Step
}

function allowed(step: Step | Denied): Step {
  if ('refusal' in step) throw new Error(`The sample match was refused: ${step.refusal.code}`)
  return step
}

/** Every step of a real match of two, from its lobby through one wave to a surrender. */
export function momentsOf(mode: OnlineMode): Moment[] {
  const moments: Moment[] = []
  let match = newLobby({ id: 'ABCDEF', keyHash: keyHashOf(KEY), setup: { mode, speed: 1, clocks: CLOCKS } })
  for (const name of ['Orihime', 'Hikoboshi']) match = allowed(join(match, name, name)).match

  function take(step: Step, asked?: Moment['asked']): void {
    moments.push({ before: match, asked, step })
    match = step.match
  }

  function ask(seat: number, action: Action): void {
    const request = { id: seatOf(match, seat).acked + 1, turn: match.wave, action }
    take(allowed(act(match, seat, request, CONTEXT)), { seat, request })
  }

  const play = (seat: number, command: Command): void => ask(seat, { type: 'play', command })

  ask(1, { type: 'rename', name: 'Вега' })
  ask(0, { type: 'configure', mode, speed: 4 })
  ask(0, { type: 'addBot' })
  ask(0, { type: 'removeSeat', seat: 2 })
  for (const seat of SEATS) ask(seat, { type: 'setReady', ready: true })
  ask(0, { type: 'start' })
  for (const seat of SEATS) {
    while (!isCommitted(match, seat)) play(seat, finishingMove(runOf(fieldOf(match, seat), seat)) as Command)
  }
  while (match.wave === 1) take(passTime(match, LONG_MS, CONTEXT))
  const at =
    fieldOf(match, 0).board.towers.find(({ kind, owner = 0 }) => kind !== 'WALL' && kind !== 'MINER' && owner === 0)
      ?.at ?? hex(0, 0)
  play(0, { type: 'setPriority', at, priority: 'first' })
  if (mode === 'coop') ask(0, { type: 'share', at })
  play(0, { type: 'remove', at })
  ask(1, { type: 'surrender' })
  return moments
}
