import { required } from '../../../lib/required'
import type { Model } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { joined, piece } from '../draw/sculpt'
import { block } from '../draw/shapes'
import { chance } from '../noise'
import type { Place } from '../space'
import { ROCK } from './cavernModels'
import { facet } from './masonry'
import { DARK, onVault, STONES } from './portal'

const LIT = '#d89050'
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
