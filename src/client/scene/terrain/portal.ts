import type { Model, Pose } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { joined, paired, piece, type Piece } from '../draw/sculpt'
import { ball, block, pagodaRoof } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, placeBetween, stepTowards, yawTowards, type Place } from '../space'
import { SIXTH } from './edges'

// A portal's origin is the middle of its threshold, and +z is the way out.

export const STONES = 9
const FACE = 1.15
const BACK = 0.5
const SPRING = 0.4
/** The face leans back into the rock, so that the opening shows from above. */
const BATTER = 0.26
const DRESSED = ['#8c748c', '#f4d8b8'] as const
export const DARK = '#120820'
const FLAME = { aside: 1.62, out: 1.42, height: 0.78 }

/** The two lanes are staggered, so a threshold is askew. The portal stands square to the lanes. */
export const portalOver = ([left, right]: readonly [Place, Place]): Required<Pick<Pose, 'at' | 'yaw'>> => ({
  at: atHeight(placeBetween(left, right, 0.5), 0),
  yaw: (Math.round(yawTowards(left, right) / SIXTH) - 1.5) * SIXTH,
})

export const flamesOf = ({ at, yaw }: ReturnType<typeof portalOver>): Place[] =>
  [-1, 1].map((side) =>
    stepTowards(stepTowards(at, yaw, FLAME.out, FLAME.height), yaw + Math.PI / 2, side * FLAME.aside),
  )

/** A place on the vault, so many stones round from the right, and `beyond` its inner face. */
export function onVault(stones: number, beyond: number, z: number): Place {
  const angle = (stones / STONES) * Math.PI
  const rise = Math.sin(angle) * (1.3 + beyond)
  return { x: Math.cos(angle) * (1.22 + beyond), y: SPRING + rise, z: z - rise * BATTER }
}

function wedge(stone: number): Piece {
  const isKey = stone === (STONES - 1) / 2
  const depth = isKey ? 0.7 : stone % 2 ? 0.38 : 0.52
  const shape = block(1, 1)
  const corners = shape.getAttribute('position')
  for (let i = 0; i < corners.count; i++) {
    const out = corners.getZ(i) > 0 ? FACE + depth * 0.3 - 0.15 : BACK
    const { x, y, z } = onVault(stone + 0.5 - corners.getX(i) * 0.9, corners.getY(i) * depth, out)
    corners.setXYZ(i, x, y, z)
  }
  return piece(shape, [DRESSED[0], mix(...DRESSED, isKey ? 1 : 0.5 + chance(stone) * 0.4)], { glow: 0.3 })
}

/** Dressed stones, with a lantern on the key. */
export const arch: Model = () =>
  joined(
    ...Array.from({ length: STONES }, (_, stone) => wedge(stone)),
    piece(ball(0.22), [PALETTE.vermilion, '#ff9a60'], { at: [0, 1.72, FACE - 0.08], size: [1, 1.25, 1], glow: 1 }),
    piece(block(0.1, 0.08, 0.4), PALETTE.brass, { at: [0, 1.98, FACE - 0.2] }),
  )

/** The arch's feet, each with a stone lantern before it. */
export const piers: Model = () =>
  paired((side) => {
    const lamp = (y: number, glow = 0.2) => ({
      at: [side * FLAME.aside, y, FLAME.out] as [number, number, number],
      glow,
    })
    return joined(
      piece(block(0.72, SPRING + 1, 0.84), [DARK, DRESSED[0]], { at: [side * 1.52, -1, 0.8], glow: 0.2 }),
      piece(block(0.3, 0.6), DRESSED[0], lamp(0)),
      piece(block(0.3, 0.36), PALETTE.lamplight, lamp(0.6, 1)),
      piece(pagodaRoof(0.32, 0.26), DRESSED, lamp(0.94)),
    )
  })
