import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import { elevationOf } from '../../ui/spirits/costume'
import { COSTUMES, dress } from '../../ui/spirits/dress'
import type { Model } from '../draw/Figures'
import { GAITS, type Gait } from './gaits'
import { spiritModel } from './spiritModel'

export interface EnemyLook {
  model: Model
  gait: Gait
  frontal: boolean
  elevation: number
  boss: boolean
  size: number
  /** At a size of 1. */
  height: number
  /** The furthest that it stands out from its middle, at a size of 1. */
  reach: number
}

const SIZES = { common: 1.22, boss: 2.1 }

function makeLook(kind: EnemyKind): EnemyLook {
  const { body, gait, size = 1 } = COSTUMES[kind]
  const corners = dress(kind).flatMap((solid) => solid.corners)
  const boss = ENEMIES[kind].role === 'BOSS'
  return {
    model: () => spiritModel(dress(kind)),
    gait: GAITS[gait],
    frontal: body.frontal ?? false,
    elevation: elevationOf(body),
    boss,
    size: size * (boss ? SIZES.boss : SIZES.common),
    height: Math.max(...corners.map(([, y]) => y)),
    reach: Math.max(...corners.map(([x, , z]) => Math.hypot(x, z))),
  }
}

const looks: Partial<Record<EnemyKind, EnemyLook>> = {}

/** Made on first sight, so that a spirit costs nothing until its wave. */
export const lookOf = (kind: EnemyKind): EnemyLook => (looks[kind] ??= makeLook(kind))
