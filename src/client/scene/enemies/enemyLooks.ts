import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import { elevationOf } from '../../ui/spirits/costume'
import { COSTUMES, dress } from '../../ui/spirits/dress'
import type { Model } from '../draw/Figures'
import { HEX_WIDTH } from '../space'
import { GAITS, type Gait } from './gaits'
import { spiritModel } from './spiritModel'

export interface EnemyLook {
  model: Model
  colour: string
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
/** A common spirit keeps to about a hex, so that a file of them does not hide the maze. Tails and wings may stick out. */
const ROOM = { across: HEX_WIDTH * 1.2, up: HEX_WIDTH * 1.05 }

/** Apart from `makeLook`, or it would keep every corner of every spirit alive. */
const modelOf =
  (kind: EnemyKind): Model =>
  () =>
    spiritModel(dress(kind))

function makeLook(kind: EnemyKind): EnemyLook {
  const { body, main, gait, size = 1 } = COSTUMES[kind]
  const corners = dress(kind).flatMap((solid) => solid.corners)
  const boss = ENEMIES[kind].role === 'BOSS'
  const spanAlong = (axis: 0 | 1 | 2): number => {
    const places = corners.map((corner) => corner[axis])
    return Math.max(...places) - Math.min(...places)
  }
  const fitting = Math.min(ROOM.across / Math.max(spanAlong(0), spanAlong(2)), ROOM.up / spanAlong(1))
  return {
    model: modelOf(kind),
    colour: main,
    gait: GAITS[gait],
    frontal: body.frontal ?? false,
    elevation: elevationOf(body),
    boss,
    size: size * (boss ? SIZES.boss : Math.min(SIZES.common, fitting)),
    height: Math.max(...corners.map(([, y]) => y)),
    reach: Math.max(...corners.map(([x, , z]) => Math.hypot(x, z))),
  }
}

const looks: Partial<Record<EnemyKind, EnemyLook>> = {}

/** Made on first sight, so that a spirit costs nothing until its wave. */
export const lookOf = (kind: EnemyKind): EnemyLook => (looks[kind] ??= makeLook(kind))
