import { TOWERS, type TowerKind } from '../../content/towers'
import type { CommandOf, Outcome } from '../commands'
import type { Run } from '../run'
import { towerAt, withChanged } from './towers'

/** A tower that hits everyone it can reach has nobody to prefer. */
export function choosesTargets(kind: TowerKind): boolean {
  const delivery = TOWERS[kind].attack?.delivery.type
  return delivery !== undefined && delivery !== 'area' && delivery !== 'sector'
}

export function setPriority(run: Run, { at, priority }: CommandOf<'setPriority'>): Outcome {
  const tower = towerAt(run.board, at)
  if (!tower) return { refusal: { code: 'noTower' } }
  if (!choosesTargets(tower.kind)) return { refusal: { code: 'noTargets' } }
  return { run: { ...run, board: withChanged(run.board, [{ ...tower, priority }]) }, events: [] }
}
