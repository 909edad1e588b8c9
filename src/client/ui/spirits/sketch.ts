import type { EnemyKind } from '../../../content/enemies'
import { sum } from '../../../lib/maths'
import { placed } from './arrange'
import { COSTUMES, dress } from './dress'
import { outline } from './outline'

/** The side of the square that a sketch fills. */
export const SKETCH_SIZE = 100
const MARGIN = 3
/** A three-quarter view from a little above. */
const VIEW = { yaw: -0.5, frontalYaw: -0.1, pitch: -0.25 }

interface Patch {
  path: string
  colour: string
}

function span(values: number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)]
  return { middle: (least + most) / 2, length: most - least }
}

function sketch(kind: EnemyKind): Patch[] {
  const yaw = COSTUMES[kind].body.frontal ? VIEW.frontalYaw : VIEW.yaw
  const solids = dress(kind).map((solid) => {
    const seen = placed({ pitch: VIEW.pitch }, placed({ yaw }, [solid])).flatMap(({ corners }) => corners)
    return { ...solid, seen, nearness: sum(seen.map(([, , z]) => z)) / seen.length }
  })
  const all = solids.flatMap(({ seen }) => seen)
  const [across, up] = [span(all.map(([x]) => x)), span(all.map(([, y]) => y))]
  const scale = (SKETCH_SIZE - 2 * MARGIN) / Math.max(across.length, up.length)

  return solids
    .sort((a, b) => a.nearness - b.nearness)
    .map(({ seen, colour, round }) => {
      const points = seen.map(([x, y]) => ({
        x: SKETCH_SIZE / 2 + (x - across.middle) * scale,
        y: SKETCH_SIZE / 2 - (y - up.middle) * scale,
      }))
      return { colour, path: outline(points, round) }
    })
}

const sketches: Partial<Record<EnemyKind, Patch[]>> = {}

/** A spirit as flat patches of colour, the farthest first. */
export const sketchOf = (kind: EnemyKind): readonly Patch[] => (sketches[kind] ??= sketch(kind))
