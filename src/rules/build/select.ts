import type { CommandOf, Outcome } from '../commands'
import { settled } from '../energy/links'
import type { Run } from '../run'
import { freeKeeps, isCandidate, isKept, isKeptAutomatically, keepsOwed, withChosen } from './keep'
import { asWall, towerAt } from './towers'

/** Marking one stone too many lets go of the oldest choice. */
export function toggleKeep(run: Run, { at }: CommandOf<'toggleKeep'>): Outcome {
  const tower = towerAt(run.board, at)
  if (tower && isKeptAutomatically(tower)) return { refusal: { code: 'keptAutomatically' } }
  if (!tower || !isCandidate(tower)) return { refusal: { code: 'notAStone' } }
  if (freeKeeps(run.board) === 0) return { refusal: { code: 'noKeepLeft' } }
  const { chosen } = run.phase
  const ids = chosen.includes(tower.id) ? chosen.filter((id) => id !== tower.id) : [...chosen, tower.id]
  return { run: withChosen(run, ids), events: [] }
}

export function startWave(run: Run): Outcome {
  const count = keepsOwed(run)
  if (count > 0) return { refusal: { code: 'keepMore', count } }

  const dropped = run.board.towers.filter((tower) => isCandidate(tower) && !isKept(run, tower))
  const towers = run.board.towers.map((tower) => ({
    ...(dropped.includes(tower) ? asWall(tower) : tower),
    fresh: false,
    combined: false,
  }))
  return {
    run: { ...run, board: settled({ ...run.board, towers }), phase: { ...run.phase, name: 'wave', chosen: [] } },
    events: [
      ...dropped.map(({ at }) => ({ type: 'walled', at }) as const),
      { type: 'waveStarted', wave: run.phase.wave },
    ],
  }
}
