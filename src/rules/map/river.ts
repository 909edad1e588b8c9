import { LEVELS, RIVER } from '../../content/worlds'
import { hex, hexDistance, hexesWithin, stepFrom, turned, type Hex } from '../../lib/hex'
import { pick, type Random } from '../../lib/random'
import { clearOf, onLevel, stairsBetween, type Layout } from './layout'
import type { Feature, Stair } from './terrain'

const DOWNSTREAM = hex(1, 0)
const { under, ground, high } = LEVELS

interface Structure extends Feature {
  stairs: Stair[]
}

/** Two hexes wide, and over both banks too, so that there is a way along the river beneath it. */
function bridge(q: number, towards: Hex): Structure {
  const { farBank, nearBank } = RIVER.rows
  const length = nearBank - farBank + 1
  const across = (step: number): Hex[] => [q, q + 1].map((lane) => stepFrom(hex(lane, nearBank), towards, step))
  const hexes = onLevel(Array.from({ length }, (_, step) => across(step)).flat(), high)
  return { kind: 'bridge', hexes, stairs: stairsBetween('ramp', [...across(-1), ...across(length)], hexes) }
}

/** Open on the ground floor, with a flight of stairs up on one side and down on another. */
function pavilion(centre: Hex): Structure {
  const floor = hexesWithin(centre, 1)
  const at = (dq: number, dr: number, z: number): Hex => hex(centre.q + dq, centre.r + dr, z)
  return {
    kind: 'pavilion',
    hexes: [under, ground, high].flatMap((z) => onLevel(floor, z)),
    stairs: [
      { kind: 'stairs', low: at(0, -2, ground), high: at(0, -1, high) },
      { kind: 'stairs', low: at(-1, 0, under), high: at(-2, 0, ground) },
    ],
  }
}

/** From the pavilion's upper storey, over one of the route's lines, and down again. */
function treetopWalk({ q, r }: Hex, end: number): Structure {
  const hexes = Array.from({ length: end - q - 1 }, (_, step) => hex(q + 2 + step, r, high))
  return { kind: 'treetopWalk', hexes, stairs: stairsBetween('stairs', [hex(end + 1, r)], hexes) }
}

/** High ground on both sides of the stream, each with a ramp up from its bank. */
function cliffs(heights: readonly Hex[]): Structure {
  const stairs = [RIVER.rows.farBank - 1, RIVER.rows.nearBank + 1].flatMap((r) => {
    const brink = hex(Math.max(...heights.filter((at) => at.r === r).map(({ q }) => q)), r)
    return stairsBetween('ramp', [stepFrom(brink, DOWNSTREAM)], onLevel([brink], high))
  })
  return { kind: 'cliffs', hexes: onLevel(heights, high), stairs }
}

function layOut(island: readonly Hex[], random: Random): Layout {
  const isWet = ({ r }: Hex): boolean => RIVER.rows.water.includes(r)
  const highland = island.filter((at) => hexDistance(at, RIVER.cliffs.centre) <= RIVER.cliffs.radius)
  const lowland = clearOf(island, highland)
  const stream = onLevel(highland.filter(isWet), high)
  const brink = stream.filter((at) => clearOf([stepFrom(at, DOWNSTREAM)], stream).length > 0)
  const centre = hex(pick(random, RIVER.pavilion.q), pick(random, RIVER.pavilion.r))
  const structures = [
    cliffs(clearOf(highland, stream)),
    ...RIVER.bridges.map(({ from, towards }) => bridge(pick(random, from), towards)),
    pavilion(centre),
    treetopWalk(centre, pick(random, RIVER.treetopEnds)),
  ]

  return {
    tiles: [
      ...lowland.filter((at) => !isWet(at)),
      ...structures.flatMap(({ hexes }) => hexes).filter(({ z }) => z !== ground),
    ],
    terrain: {
      stairs: structures.flatMap(({ stairs }) => stairs),
      tunnels: [],
      features: [
        { kind: 'water', hexes: [...stream, ...lowland.filter(isWet)] },
        { kind: 'waterfall', hexes: brink },
        ...structures.map(({ kind, hexes }) => ({ kind, hexes })),
      ],
      treasure: hex(centre.q, centre.r, under),
    },
  }
}

/** A river cuts two lanterns off from the centre, so the route must cross its bridges. */
export function layRiver(island: readonly Hex[], random: Random): Layout {
  const turns = pick(random, RIVER.turns)
  const { tiles, terrain } = layOut(
    island.map((at) => turned(at, -turns)),
    random,
  )
  const back = (at: Hex): Hex => turned(at, turns)
  return {
    tiles: tiles.map(back),
    terrain: {
      ...terrain,
      stairs: terrain.stairs.map(({ kind, low, high: top }) => ({ kind, low: back(low), high: back(top) })),
      features: terrain.features.map(({ kind, hexes }) => ({ kind, hexes: hexes.map(back) })),
      treasure: back(terrain.treasure),
    },
  }
}
