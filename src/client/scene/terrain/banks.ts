import { LEVELS } from '../../../content/worlds'
import { hexKey, type Hex } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import { around, moved, piece, type Piece } from '../draw/sculpt'
import { ball, flat, rock, spike } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, placeBetween, placeOf, stepTowards } from '../space'
import { amongColumns, edgesOf, outlineOf, type Edge } from './edges'
import { raised, skirt, tupleOf } from './masonry'
import type { Course } from './planRiver'
import { WATER_LEVEL } from './waterShape'

const ROCK = ['#3c3c68', '#9098b8'] as const
const MOSS = ['#285c55', '#5cae7c'] as const
const FOOT = -0.9

const seedOf = ({ owner, yaw }: Edge): number => hexKey(owner) * 7 + Math.floor(yaw)

/** Boulders and hanging moss, close enough to the face to leave the tile below it free. */
function cliffFace(edge: Edge): Piece[] {
  const { from, to, yaw } = edge
  const seed = seedOf(edge)
  const middle = stepTowards(placeBetween(from, to, 0.5), yaw, -0.1)
  const ledges = [0.1, 0.42, 0.72].map((share, ledge) =>
    piece(rock(0.58, seed + ledge), ROCK, {
      at: tupleOf(atHeight(middle, (middle.y - 0.2) * share)),
      size: [1.1, 1.05, 0.68 - ledge * 0.1],
      turn: [0, yaw, 0],
      glow: 0.15,
    }),
  )
  const moss = [0.2, 0.5, 0.8].map((share, tuft) =>
    piece(spike(0.24, 0.3 + chance(seed, tuft) * 0.8, 3), [MOSS[1], MOSS[0]], {
      at: tupleOf(stepTowards(placeBetween(from, to, share), yaw, 0.06, -0.07)),
      turn: [Math.PI, yaw, 0],
      glow: 0.4,
    }),
  )
  return [...ledges, ...moss]
}

function waterside(edge: Edge): Piece[] {
  const seed = seedOf(edge)
  const at = tupleOf(raised(placeBetween(edge.from, edge.to, chance(seed, 1)), WATER_LEVEL))
  if (chance(seed) < 0.5) return [piece(rock(0.2 + chance(seed, 2) * 0.16, seed), ROCK, { at, size: [1.2, 0.9, 1.2] })]
  if (chance(seed) < 0.75) return []
  const reed = (index: number): Piece =>
    piece(spike(0.05, 0.6 + chance(seed, index) * 0.4, 3), MOSS, { at: [0, 0, 0.08], turn: [0.2, 0, 0], glow: 0.6 })
  return [moved(around(5, reed), { at })]
}

function lily(hex: Hex): Piece[] {
  const at = tupleOf(stepTowards(placeOf(hex, WATER_LEVEL + 0.04), hexKey(hex), 0.4))
  return [
    piece(flat(0.26, 7), '#4fae72', { at, glow: 0.5 }),
    piece(ball(0.12, 5), ['#ff7fb5', PALETTE.paper], { at, glow: 1 }),
  ]
}

/** The rock that holds the high ground up and the river in. */
export function banksOf({ water, falls, spills }: Course, cliffs: readonly Hex[], stairs: readonly Stair[]): Piece[] {
  const stream = water.filter(({ z }) => z === LEVELS.high)
  const isWet = amongColumns(water)
  const isSpilling = amongColumns(spills.map(({ beyond }) => beyond))
  const isCliff = amongColumns(cliffs)
  const shore = outlineOf(water).filter(({ beyond }) => !isSpilling(beyond))
  const faces = outlineOf([...cliffs, ...stream], stairs).filter(
    ({ owner, beyond }) => isCliff(owner) || !isWet(beyond),
  )
  return [
    ...cliffs.flatMap((at) => edgesOf(at, stairs)).map((edge) => skirt(edge, FOOT, ROCK)),
    ...outlineOf(stream)
      .filter(({ beyond }) => !isWet(beyond))
      .map((edge) => skirt(edge, FOOT, ROCK)),
    ...falls.map(({ from, to }) => skirt({ from: raised(from, -0.4), to: raised(to, -0.4) }, FOOT, ROCK)),
    ...faces.filter(({ stair }) => !stair).flatMap(cliffFace),
    ...shore.map(({ from, to }) => skirt({ from: to, to: from }, from.y + FOOT, ROCK)),
    ...shore.flatMap(waterside),
    ...water.filter((at) => chance(hexKey(at), 3) < 0.22).flatMap(lily),
  ]
}
