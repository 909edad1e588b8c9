import { required } from '../../../lib/required'
import type { Model, Pose } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { joined, paired, piece, type Piece } from '../draw/sculpt'
import { ball, block, pagodaRoof } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, placeBetween, stepTowards, yawTowards, type Place } from '../space'
import { ROCK } from './cavernModels'
import { SIXTH } from './edges'
import { facet } from './masonry'

// A portal's origin is the middle of its threshold, and +z is the way out.

const STONES = 9
const FACE = 1.15
const BACK = 0.5
const SPRING = 0.4
/** The face leans back into the rock, so that the opening shows from above. */
const BATTER = 0.26
const DRESSED = ['#8c748c', '#f4d8b8'] as const
const [LIT, DARK] = ['#d89050', '#120820']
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
function onVault(stones: number, beyond: number, z: number): Place {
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

const COURSES = 6
/** Rings of the rock round a passage, from the arch back: how far beyond the vault, and how far out. */
const HOOD = [
  [0.1, 0.7],
  [0.42, 0.5],
  [0.7, -0.05],
  [0.4, -0.7],
  [-1.2, -1.4],
] as const

function onHood(corner: number, ring: number): Place {
  const [beyond, z] = required(HOOD[ring])
  const lump = beyond > 0.1 ? chance(corner, ring) - 0.4 : 0
  return onVault(corner - 1 + lump * 0.6, beyond + lump * 0.6, z + lump * 0.4)
}

/** The passage behind an arch, whose floor and walls fade from lamplight into the dark, and the rock over it. */
export const passage: Model = () => {
  const courses = Array.from({ length: COURSES }, (_, course) => {
    const [near, far] = [1.5 - course * 0.32, 1.18 - course * 0.32]
    const light = (1 - course / (COURSES - 1)) ** 2.2
    const flags = [0, 1, 2, 3].map((flag) =>
      piece(block(0.6, 0.05, 0.28), mix(DARK, LIT, light * (0.8 + chance(course, flag) * 0.2)), {
        at: [(flag - 1.5) * 0.64 + ((course % 2) - 0.5) * 0.16, 0.01, near - 0.16],
        glow: 0.9,
      }),
    )
    const lining = Array.from({ length: course > 1 ? STONES + 2 : 0 }, (_, index) => {
      const rib = (z: number): Place[] => [index - 1, index].map((stones) => onVault(stones, 0.04, z))
      return facet([...rib(far), ...rib(near).reverse()], mix(DARK, LIT, light * (0.6 + (index % 2) * 0.2)), 1)
    })
    return [...flags, ...lining]
  })
  // A shell, since solid boulders would show inside the passage.
  const shell = HOOD.slice(1).flatMap((_, ring) =>
    Array.from({ length: STONES + 2 }, (_, index) => {
      const corners = [
        onHood(index, ring + 1),
        onHood(index + 1, ring + 1),
        onHood(index + 1, ring),
        onHood(index, ring),
      ]
      return facet(corners, DARK)
    }),
  )
  return joined(
    ...courses.flat(),
    piece(joined(...shell), ROCK, { glow: 0.1 }),
    piece(block(2.9, 0.03, 2.3), DARK, { at: [0, 0, 0.35], glow: 1 }),
    facet(
      Array.from({ length: STONES + 3 }, (_, index) => onVault(index - 1, 0.1, -0.4)),
      DARK,
      1,
    ),
  )
}
