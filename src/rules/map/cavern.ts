import { CAVERN, LEVELS } from '../../content/worlds'
import { distinctHexes, hex, neighboursOf, stepFrom, turned, type Hex } from '../../lib/hex'
import { pick, shuffled, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import { clearOf, onLevel, stairsBetween, type Layout } from './layout'
import type { Stair, Tunnel } from './terrain'

const OUTWARD = hex(1, 0)
const VEERING = hex(1, -1)
/** From one lane to the other. */
const ACROSS = hex(0, 1)

interface Bore {
  from: number
  length: number
  /** It turns after this many hexes. */
  straightFor?: number
}

interface Dug extends Tunnel {
  stairs: Stair[]
  crags: Hex[]
}

/** A tunnel through a ridge. Crags close in the ground over it, so the way through is shorter than any way round. */
function dig({ from, length, straightFor = length }: Bore, spoke: number, random: Random): Dug {
  const along = (step: number): Hex => {
    const straight = Math.min(step, straightFor - 1)
    return stepFrom(hex(from + straight, 0), length > straightFor ? VEERING : OUTWARD, step - straight)
  }
  const lane = Array.from({ length }, (_, step) => along(step))
  const beside = (hexes: Hex[]): Hex[] => hexes.map((at) => stepFrom(at, ACROSS))
  const ends = [along(-1), along(length)]
  const wing = (side: number, start: Hex): Hex[] =>
    Array.from({ length: pick(random, CAVERN.wings) }, (_, step) => stepFrom(start, ACROSS, side * (step + 2)))
  const root = along(1)
  const wings = [...wing(-1, root), ...wing(1, stepFrom(root, ACROSS))]

  const placed = (hexes: Hex[], z: number): Hex[] => onLevel(hexes, z).map((at) => turned(at, spoke))
  const lanes: Tunnel['lanes'] = [placed(lane, LEVELS.under), placed(beside(lane), LEVELS.under)]
  const mouths = placed([...ends, ...beside(ends)], LEVELS.ground)
  const roof = onLevel(lanes.flat(), LEVELS.ground)
  const crags = clearOf([...roof.flatMap(neighboursOf), ...placed(wings, LEVELS.ground)], [...roof, ...mouths])
  return { lanes, stairs: stairsBetween('mouth', lanes.flat(), mouths), crags: distinctHexes(crags) }
}

/** Mountains round the island, and a tunnel on each of the three lines that the route takes through the centre. */
export function layCavern(island: readonly Hex[], random: Random): Layout {
  const { short, bent, long } = CAVERN
  const bores: Bore[] = [
    { from: pick(random, short.from), length: short.length },
    { from: pick(random, bent.from), length: pick(random, bent.lengths), straightFor: bent.straightFor },
    { from: pick(random, long.from), length: long.length },
  ]
  const spokes = shuffled(
    random,
    pick(random, [
      [0, 2, 4],
      [1, 3, 5],
    ]),
  )
  const dug = bores.map((bore, index) => dig(bore, required(spokes[index]), random))
  const crags = dug.flatMap((tunnel) => tunnel.crags)

  return {
    tiles: [...clearOf(island, crags), ...dug.flatMap(({ lanes }) => lanes.flat())],
    terrain: {
      stairs: dug.flatMap(({ stairs }) => stairs),
      tunnels: dug.map(({ lanes }) => ({ lanes })),
      features: [
        { kind: 'mountains', hexes: clearOf(distinctHexes(island.flatMap(neighboursOf)), island) },
        ...dug.map((tunnel) => ({ kind: 'crags' as const, hexes: tunnel.crags })),
      ],
      treasure: required(dug.at(-1)?.lanes[0][Math.floor(long.length / 2)], 'middle of the long tunnel'),
    },
  }
}
