import type { EnemyKind } from '../../../content/enemies'
import { placed } from './arrange'
import { SPOTS, type Costume } from './costume'
import { EARLY_COSTUMES } from './costumes/early'
import { LATE_COSTUMES } from './costumes/late'
import { OPENING_COSTUMES } from './costumes/opening'
import type { Solid } from './solids'

export const COSTUMES: Record<EnemyKind, Costume> = { ...OPENING_COSTUMES, ...EARLY_COSTUMES, ...LATE_COSTUMES }

export type DyedSolid = Solid & { colour: string }

/** A whole spirit, standing on the origin. */
export function dress(kind: EnemyKind): DyedSolid[] {
  const costume = COSTUMES[kind]
  const worn = SPOTS.flatMap((spot) => placed(costume.body[spot] ?? {}, ...(costume[spot] ?? [])))
  return [...costume.body.shape, ...worn].map((solid) => ({
    ...solid,
    colour: solid.dye === 'main' || solid.dye === 'trim' ? costume[solid.dye] : solid.dye,
  }))
}
