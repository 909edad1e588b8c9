import { LEVELS } from '../../../content/worlds'
import { hexKey, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Stair } from '../../../rules/map/terrain'
import type { Prop } from '../draw/bake'
import type { Model } from '../draw/Figures'
import { around, joined, piece } from '../draw/sculpt'
import { ball, flat, rock, spike } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeBetween, placeOf, stepTowards } from '../space'
import { amongColumns, edgesOf, outlineOf, type Edge } from './edges'
import { inPlace, raised, skirt } from './masonry'
import type { Course } from './planRiver'
import { WATER_LEVEL } from './waterShape'

const ROCK = ['#3c3c68', '#9098b8'] as const
const MOSS = ['#285c55', '#5cae7c'] as const
const FOOT = -0.9

const seedOf = ({ owner, yaw }: Edge): number => hexKey(owner) * 7 + Math.floor(yaw)

/** Boulders and hanging moss, close enough to the face to leave the tile below it free. Its origin is at the brink. */
const faceOf =
  (seed: number): Model =>
  () =>
    joined(
      ...[-2.35, -1.6, -0.85].map((y, ledge) =>
        piece(rock(0.58, seed + ledge), ROCK, { at: [0, y, -0.1], size: [1.1, 1.05, 0.68 - ledge * 0.1], glow: 0.15 }),
      ),
      ...[-0.3, 0, 0.3].map((x, tuft) =>
        piece(spike(0.24, 0.3 + chance(seed, tuft) * 0.8, 3), [MOSS[1], MOSS[0]], {
          at: [x, -0.07, 0.06],
          turn: [Math.PI, 0, 0],
          glow: 0.4,
        }),
      ),
    )

const FACES = [0, 3, 6, 9, 12].map(faceOf)

const cobble: Model = () => piece(rock(0.32, 4), ROCK, { size: [1.2, 0.9, 1.2] })

const reeds: Model = () =>
  around(5, (reed) =>
    piece(spike(0.05, 0.6 + chance(reed) * 0.4, 3), MOSS, { at: [0, 0, 0.08], turn: [0.2, 0, 0], glow: 0.6 }),
  )

const lily: Model = () =>
  joined(piece(flat(0.26, 7), '#4fae72', { glow: 0.5 }), piece(ball(0.12, 5), ['#ff7fb5', PALETTE.paper], { glow: 1 }))

const cliffFace = (edge: Edge): Prop => ({
  model: required(FACES[Math.floor(chance(seedOf(edge)) * FACES.length)]),
  at: placeBetween(edge.from, edge.to, 0.5),
  yaw: edge.yaw,
})

function waterside(edge: Edge): Prop[] {
  const own = (salt: number): number => chance(seedOf(edge), salt)
  const at = raised(placeBetween(edge.from, edge.to, own(1)), WATER_LEVEL)
  return own(0) < 0.75 ? [{ model: own(0) < 0.5 ? cobble : reeds, at, yaw: edge.yaw, size: 0.7 + own(2) * 0.5 }] : []
}

const lilyOn = (hex: Hex): Prop => ({
  model: lily,
  at: stepTowards(placeOf(hex, WATER_LEVEL + 0.04), hexKey(hex), 0.4),
})

/** The rock that holds the high ground up and the river in. */
export function banksOf({ water, falls, spills }: Course, cliffs: readonly Hex[], stairs: readonly Stair[]): Prop[] {
  const stream = water.filter(({ z }) => z === LEVELS.high)
  const isWet = amongColumns(water)
  const isSpilling = amongColumns(spills.map(({ beyond }) => beyond))
  const isCliff = amongColumns(cliffs)
  const shore = outlineOf(water).filter(({ beyond }) => !isSpilling(beyond))
  const faces = outlineOf([...cliffs, ...stream], stairs).filter(
    ({ owner, beyond }) => isCliff(owner) || !isWet(beyond),
  )
  const walls = [
    ...cliffs.flatMap((at) => edgesOf(at, stairs)).map((edge) => skirt(edge, FOOT, ROCK)),
    ...outlineOf(stream)
      .filter(({ beyond }) => !isWet(beyond))
      .map((edge) => skirt(edge, FOOT, ROCK)),
    ...falls.map(({ from, to }) => skirt({ from: raised(from, -0.4), to: raised(to, -0.4) }, FOOT, ROCK)),
    ...shore.map(({ from, to }) => skirt({ from: to, to: from }, from.y + FOOT, ROCK)),
  ]
  return [
    ...inPlace(walls),
    ...faces.filter(({ stair }) => !stair).map(cliffFace),
    ...shore.flatMap(waterside),
    ...water.filter((at) => chance(hexKey(at), 3) < 0.22).map(lilyOn),
  ]
}
