import { distinctHexes, hexDistance, hexKey, neighboursOf, ORIGIN, type Hex } from '../../../lib/hex'
import { FULL_TURN, sum } from '../../../lib/maths'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import type { Terrain, Tunnel } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Model, Pose } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { TURF_LEVEL } from '../island/gardenModels'
import type { Lamp } from '../island/ground'
import { chance, rollingNoise } from '../noise'
import { placeBetween, placeOf, stepTowards, yawTowards } from '../space'
import { CRAGS, crest, crystals, ledge, lichen, mushrooms, pebbles, root } from './cavernModels'
import { SIXTH } from './edges'

/** None is the blue of ore. */
const GLOWS = ['#ff7ad9', '#b688ff', '#4cf0d0']

const own = (at: Hex, salt: number): number => chance(hexKey(at), 40 + salt)
const oneOf = <Item>(items: readonly Item[], share: number): Item => required(items[Math.floor(share * items.length)])
const glowAt = (at: Hex): string => oneOf(GLOWS, own(at, 1))
const isLit = (at: Hex): boolean => own(at, 0) < 0.3

/** A rock, which may be overgrown with something that glows. */
export function cragOn(at: Hex): Prop[] {
  const yaw = Math.floor(own(at, 2) * 6) * SIXTH
  const stretch = isLit(at) ? 0.45 : 0.75 + own(at, 3) * 0.55
  const crag = { model: oneOf(CRAGS, own(at, 4)), at: placeOf(at), yaw, stretch, tint: 0.9 + own(at, 5) * 0.25 }
  if (!isLit(at)) return [crag]
  const model = glowAt(at) === GLOWS.at(-1) ? mushrooms : crystals
  return [crag, { model, at: placeOf(at, 0.3), yaw, size: 1 + own(at, 6) * 0.35, tint: rgb(glowAt(at)) }]
}

/** It leans towards its neighbours on the `roof`, so that the ridge has one spine. */
export function crestOn(at: Hex, roof: readonly Hex[]): { model: Model; pose: Pose } {
  const neighbours = roof.filter((other) => hexDistance(other, at) === 1)
  const foot = neighbours.reduce((place, other) => placeBetween(place, placeOf(other), 0.09), placeOf(at))
  return { model: crest, pose: { at: foot, yaw: own(at, 2) * FULL_TURN, stretch: 0.95 + own(at, 3) * 0.3 } }
}

/** A heap of boulders that stops one lane of a tunnel's mouth. */
export const rockfallOn = (at: Hex): { model: Model; pose: Pose }[] =>
  [0.62, 0.42, 0.36, 0.4].map((size, boulder) => {
    const yaw = (own(at, 2) + boulder / 3) * FULL_TURN
    const foot = stepTowards(placeOf(at), yaw, boulder ? 0.52 : 0, -0.3)
    return { model: crest, pose: { at: foot, yaw, size, stretch: 1.25, tint: 1.1 + boulder * 0.06 } }
  })

export const lightsOn = (crags: readonly Hex[]): Lamp[] =>
  crags.filter(isLit).map((at) => ({ at: placeOf(at, 1), colour: glowAt(at), reach: 2.9 }))

/** Too low to be taken for anything in the way. */
export function growthOn(at: Hex, lavish: boolean): Prop[] {
  if (!lavish && hexDistance(at, ORIGIN) > 9) return []
  const centre = placeOf(at)
  const [yaw, tint] = [own(at, 7) * FULL_TURN, rgb(glowAt(at))]
  const corner = stepTowards(centre, Math.floor(own(at, 8) * 6) * SIXTH, 0.96, -0.04)
  const damp = rollingNoise(centre.x / 5 + 9, centre.z / 5 + 9)
  if (own(at, 9) < damp * 0.5 - 0.14) return [{ model: mushrooms, at: corner, yaw, size: 0.38, tint }]
  if (own(at, 10) < damp * 0.4) return [{ model: lichen, at: centre, yaw, tint }]
  return own(at, 11) < 0.13 ? [{ model: pebbles, at: corner, yaw }] : []
}

/** The crags along one side of a tunnel, and the yaw of that side. */
export function flanksOf({ lanes }: Tunnel, crags: readonly Hex[]): { hexes: Hex[]; side: number }[] {
  const laneBeside = (at: Hex): Hex[] | undefined =>
    lanes.find((lane) => lane.some((hex) => hexDistance(hex, at) === 1))
  return lanes.map((lane) => {
    const hexes = crags.filter((at) => laneBeside(at) === lane)
    const yaws = hexes.flatMap((at) =>
      lane.filter((hex) => hexDistance(hex, at) === 1).map((hex) => yawTowards(placeOf(hex), placeOf(at))),
    )
    return { hexes, side: Math.atan2(sum(yaws.map(Math.sin)), sum(yaws.map(Math.cos))) }
  })
}

const toadstools = (at: Hex): Prop => ({
  model: mushrooms,
  at: placeOf(at, TURF_LEVEL),
  yaw: own(at, 2) * FULL_TURN,
  size: 0.8 + own(at, 6) * 0.6,
  tint: rgb(glowAt(at)),
})

interface Mountains {
  ledges: Prop[]
  /** The outermost hexes. */
  brink: Hex[]
  rocks: Hex[]
  peaks: Pose[]
}

/** Low rocks on the shore, and peaks behind them. Both keep clear of the torii and the shrine. */
export function planMountains({ tiles, entry, exit }: GameMap, { features }: Terrain): Mountains {
  const shore = features.filter(({ kind }) => kind === 'mountains').flatMap(({ hexes }) => hexes)
  const land = [...tiles, ...features.flatMap(({ hexes }) => hexes)]
  const second = clearOf(distinctHexes(shore.flatMap(neighboursOf)), land)
  const third = clearOf(distinctHexes(second.flatMap(neighboursOf)), [...land, ...second])
  const fromGates = (at: Hex): number => Math.min(hexDistance(at, entry), hexDistance(at, exit) - 1)
  const ledges = [...shore, ...second, ...third].map((at): Prop => ({
    model: ledge,
    at: placeOf(at, TURF_LEVEL + own(at, 3) * 0.2),
    yaw: own(at, 2) * FULL_TURN,
    tint: 0.85 + own(at, 5) * 0.3,
  }))
  const summit = (at: Hex, size: number) => ({
    at: placeOf(at, TURF_LEVEL),
    yaw: own(at, 2) * FULL_TURN,
    size: size * (0.8 + own(at, 3) * 0.4),
    tint: 0.85 + own(at, 5) * 0.3,
  })
  const outer = third.filter((at) => fromGates(at) > 3 && own(at, 12) < 0.36).map((at) => summit(at, 2.8))
  return {
    ledges: [
      ...ledges,
      ...outer.map((pose) => ({ ...pose, model: root })),
      ...second.filter((at) => fromGates(at) <= 2 && hexDistance(at, exit) > 2).map(toadstools),
    ],
    brink: third,
    rocks: shore.filter((at) => fromGates(at) > 1),
    peaks: [...second.filter((at) => fromGates(at) > 2 && own(at, 12) < 0.42).map((at) => summit(at, 1.95)), ...outer],
  }
}
