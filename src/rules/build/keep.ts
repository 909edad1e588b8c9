import { ROUND } from '../../content/round'
import type { Board, Run, Tower } from '../run'

/** This round's miner, and whatever was crafted or merged from this round's stones, each take a keep. */
export const isKeptAutomatically = ({ fresh, kind, combined }: Tower): boolean =>
  fresh && (kind === 'MINER' || combined)

/** A stone that the player may keep or let become a wall. */
export const isCandidate = (tower: Tower): boolean =>
  tower.fresh && tower.kind !== 'WALL' && !isKeptAutomatically(tower)

export const isKept = ({ phase }: Pick<Run, 'phase'>, tower: Tower): boolean =>
  isKeptAutomatically(tower) || phase.chosen.includes(tower.id)

/** The keeps that are the player's to give. */
export const freeKeeps = ({ towers }: Board): number => ROUND.keeps - towers.filter(isKeptAutomatically).length

/** How many more stones must be marked before the wave can start. */
export const keepsOwed = ({ board, phase }: Run): number =>
  Math.min(freeKeeps(board), board.towers.filter(isCandidate).length) - phase.chosen.length

/** Marks the latest of `ids` that can still be kept. */
export function withChosen(run: Run, ids: readonly number[]): Run {
  const candidates = run.board.towers.filter(isCandidate).map((tower) => tower.id)
  const valid = ids.filter((id) => candidates.includes(id))
  const chosen = valid.slice(Math.max(0, valid.length - freeKeeps(run.board)))
  return { ...run, phase: { ...run.phase, chosen } }
}

export function endBuild(run: Run): Run {
  const candidates = run.board.towers.filter(isCandidate).map((tower) => tower.id)
  const chosen = candidates.length <= freeKeeps(run.board) ? candidates : []
  return { ...run, phase: { ...run.phase, name: 'select', chosen } }
}
