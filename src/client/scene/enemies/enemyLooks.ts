import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import { COSTUMES, dress } from '../../ui/spirits/dress'
import type { Model } from '../draw/Figures'
import { GAITS, type Gait } from './gaits'
import { spiritModel } from './spiritModel'

interface EnemyLook {
  model: Model
  gait: Gait
  frontal: boolean
  size: number
  /** At a size of 1. */
  height: number
}

const SIZES = { common: 1.15, boss: 2 }

function makeLook(kind: EnemyKind): EnemyLook {
  const { body, gait, size = 1 } = COSTUMES[kind]
  const solids = dress(kind)
  return {
    model: () => spiritModel(solids),
    gait: GAITS[gait],
    frontal: body.frontal ?? false,
    size: size * (ENEMIES[kind].role === 'BOSS' ? SIZES.boss : SIZES.common),
    height: Math.max(...solids.flatMap(({ corners }) => corners.map(([, y]) => y))),
  }
}

const looks: Partial<Record<EnemyKind, EnemyLook>> = {}

/** Made on first sight, so that a spirit costs nothing until its wave. */
export const lookOf = (kind: EnemyKind): EnemyLook => (looks[kind] ??= makeLook(kind))
