import { FIRST_QUALITY } from '../../content/qualities'
import type { DrawSource } from '../../lib/random'
import type { CommandOf, Outcome, Refused } from '../commands'
import type { Run } from '../run'
import { withTower } from './place'
import { drawGem } from './stones'

const PRACTICE_ONLY: Refused = { refusal: { code: 'practiceOnly' } }

/** Puts down a finished tower that is none of the round's five. */
export function conjure(run: Run, { at, kind: wanted }: CommandOf<'conjure'>, draws: DrawSource): Outcome {
  if (run.settings.mode !== 'practice') return PRACTICE_ONLY
  const kind = wanted === 'RANDOM' ? drawGem(run.player, draws('conjure', run.board.nextTowerId)) : wanted
  const board = withTower(run.board, { kind, at })
  return 'refusal' in board
    ? board
    : { run: { ...run, board }, events: [{ type: 'placed', at, kind, quality: FIRST_QUALITY }] }
}

export function toggleInvulnerable(run: Run): Outcome {
  if (run.settings.mode !== 'practice') return PRACTICE_ONLY
  return { run: { ...run, player: { ...run.player, invulnerable: !run.player.invulnerable } }, events: [] }
}
