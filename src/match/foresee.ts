import { sameHex } from '../lib/hex'
import { apply } from '../rules/apply'
import { isCandidate, withChosen } from '../rules/build/keep'
import { asWall } from '../rules/build/towers'
import type { Command } from '../rules/commands'
import { settled } from '../rules/energy/links'
import type { Run, Tower } from '../rules/run'
import { givenDraws } from './draws'
import { runOf, withRun, type Field } from './field'

function veiled(run: Run, isUnknown: (tower: Tower) => boolean): Run {
  const towers = run.board.towers.map((tower): Tower =>
    isCandidate(tower) && isUnknown(tower) ? { ...asWall(tower), veiled: true } : tower,
  )
  return withChosen({ ...run, board: settled({ ...run.board, towers }) }, run.phase.chosen)
}

function guess(run: Run, command: Command): Run {
  const outcome = apply(run, command, givenDraws([]))
  if ('refusal' in outcome) return run
  if (command.type === 'reroll') return veiled(outcome.run, () => true)
  const drawn = command.type === 'place' || command.type === 'downgrade'
  return drawn ? veiled(outcome.run, ({ at }) => sameHex(at, command.at)) : outcome.run
}

/** A seat's run as it will be once the server has answered its commands. What only a draw can tell is veiled. */
export const foresee = (field: Field, seat: number, unanswered: readonly Command[]): Run =>
  runOf(
    unanswered.reduce((ahead, command) => withRun(ahead, seat, guess(runOf(ahead, seat), command)), field),
    seat,
  )
