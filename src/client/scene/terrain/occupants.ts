import { hex, hexKey, neighboursOf, type Hex } from '../../../lib/hex'
import { coverOf, isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap, Tower } from '../../../rules/run'

interface Moment {
  inWave: boolean
  /** The keeper is in hand. */
  sending: boolean
  level?: number
  /** What is pointed at or selected. */
  noticed: readonly (Hex | undefined)[]
}

interface Occupants {
  /** Those that cover makes way for. */
  shown: Hex[]
  resting: Hex | undefined
  walls: Hex[]
  /** The walls that are drawn as the rock of a ridge. */
  buried: Hex[]
  /** All the other towers. */
  drawn: readonly Tower[]
}

/** The ground over the tunnels, and their mouths. */
const ridgesOf = ({ tunnels, stairs }: Terrain): Hex[] => [
  ...tunnels.flatMap(({ lanes }) => lanes.flat().map(({ q, r }) => hex(q, r))),
  ...stairs.flatMap(({ kind, high }) => (kind === 'mouth' ? high : [])),
]

/** Sorts what stands on the board. In a wave nothing is opened for the keeper or for a wall. */
export function occupantsOf(
  map: GameMap,
  towers: readonly Tower[],
  keeper: Hex,
  { inWave, sending, level, noticed }: Moment,
): Occupants {
  const ridges = new Set(map.terrain && ridgesOf(map.terrain).map(hexKey))
  // Rock beside a tower on a ridge would hide it.
  const besideTowers = towers.flatMap(({ kind, at }) =>
    kind !== 'WALL' && ridges.has(hexKey(at)) ? neighboursOf(at) : [],
  )
  const bared = [...noticed, ...besideTowers].map((at) => at && hexKey(at))
  const walls = towers.flatMap(({ kind, at }) => (kind === 'WALL' ? at : []))
  const buried = walls.filter((at) => level === undefined && ridges.has(hexKey(at)) && !bared.includes(hexKey(at)))
  const drawn = buried.length > 0 ? towers.filter(({ at }) => !buried.includes(at)) : towers
  const shown = drawn.flatMap(({ kind, at }) => (inWave && kind === 'WALL' && !ridges.has(hexKey(at)) ? [] : at))
  const resting = !inWave && !sending && isUnderground(keeper) ? keeper : undefined
  const wanted = !inWave && !resting && (sending || coverOf(map).has(hexKey(keeper)))
  // On a ridge it would be standing inside the rock.
  if (wanted || ridges.has(hexKey(keeper))) shown.push(keeper)
  return { shown, resting, walls, buried, drawn }
}
