import type { EnemyKind } from '../../../content/enemies'
import { sum } from '../../../lib/maths'
import { placed } from './arrange'
import { elevationOf } from './costume'
import { COSTUMES, dress } from './dress'
import { outline } from './outline'

/** The side of the square that a sketch fills. */
export const SKETCH_SIZE = 100
const MARGIN = 4
const YAWS = { frontal: -0.1, usual: -0.4, long: -0.75 }

interface Patch {
  path: string
  colour: string
  round: boolean
}

function span(values: number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)]
  return { middle: (least + most) / 2, length: most - least }
}

function sketch(kind: EnemyKind): Patch[] {
  const { body } = COSTUMES[kind]
  const [yaw, pitch] = [body.frontal ? YAWS.frontal : body.long ? YAWS.long : YAWS.usual, -elevationOf(body)]
  const solids = dress(kind).map((solid) => {
    const seen = placed({ pitch }, placed({ yaw }, [solid])).flatMap(({ corners }) => corners)
    return { ...solid, seen, nearness: sum(seen.map(([, , z]) => z)) / seen.length }
  })
  const all = solids.flatMap(({ seen }) => seen)
  const [across, up] = [span(all.map(([x]) => x)), span(all.map(([, y]) => y))]
  const scale = (SKETCH_SIZE - 2 * MARGIN) / Math.max(across.length, up.length)

  return solids
    .sort((a, b) => a.nearness - b.nearness)
    .map(({ seen, colour, round = false }) => {
      const points = seen.map(([x, y]) => ({
        x: SKETCH_SIZE / 2 + (x - across.middle) * scale,
        y: SKETCH_SIZE / 2 - (y - up.middle) * scale,
      }))
      return { colour, round, path: outline(points, round) }
    })
}

const sketches: Partial<Record<EnemyKind, Patch[]>> = {}

/** A spirit as flat patches of colour, the farthest first. */
export const sketchOf = (kind: EnemyKind): readonly Patch[] => (sketches[kind] ??= sketch(kind))
