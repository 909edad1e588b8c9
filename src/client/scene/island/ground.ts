import { Color, Float32BufferAttribute, Vector3, type BufferGeometry } from 'three'
import { hexKey, type Hex } from '../../../lib/hex'
import type { GameMap } from '../../../rules/run'
import { bake } from '../draw/bake'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { joined, piece } from '../draw/sculpt'
import { flat, turned } from '../draw/shapes'
import { chance, rollingNoise } from '../noise'
import { groundDistance, MIDDLE, placeOf, stepTowards, type Place } from '../space'
import type { Rim } from './planRim'

/** A light that never moves, and so is painted into the ground. */
export interface Lamp {
  at: Place
  colour: string
  reach: number
}

const FIRELIGHT = '#e07828'

/** On an island of fewer tiles the lamps reach less far, or their light would drown the route. */
const FULL_REACH_TILES = 150

/** Patches of light round the middle, which is far from any lantern. */
const GLADES: Lamp[] = Array.from({ length: 9 }, (_, glade) => ({
  at: stepTowards(MIDDLE, glade * 2.4, 5 + glade),
  colour: glade % 3 ? '#a87030' : '#8058b0',
  reach: 4.5,
}))

export const lampsOf = ({ tiles, entry, exit, checkpoints }: GameMap, { lanterns }: Pick<Rim, 'lanterns'>): Lamp[] =>
  [
    { at: placeOf(entry), colour: '#8030c0', reach: 9 },
    ...(tiles.length < FULL_REACH_TILES ? [] : GLADES),
    { at: placeOf(exit), colour: FIRELIGHT, reach: 10 },
    ...[...checkpoints, ...lanterns].map((hex) => ({ at: placeOf(hex), colour: FIRELIGHT, reach: 6 })),
  ].map((lamp) => ({ ...lamp, reach: lamp.reach * Math.min(Math.sqrt(tiles.length / FULL_REACH_TILES), 1) }))

/** Grey, for the material to colour. The bevels of two neighbours meet in a groove. */
export const tile: Model = () =>
  joined(piece(turned(6, [1, -0.06], [0.92, 0]), ['#9498b4', '#ffffff']), piece(flat(0.92, 6), '#f0f0f0'))

/** Every vertex also holds its `light`: the colour that the lamps add there, and how mossy it is. */
export function groundOf(
  tiles: readonly Hex[],
  lamps: readonly Lamp[],
  shapeOf: (at: Hex) => Model = () => tile,
): BufferGeometry {
  const ground = bake(
    tiles.map((at) => ({ model: shapeOf(at), at: placeOf(at), tint: 0.98 + chance(hexKey(at), 1) * 0.13 })),
  )
  const positions = ground.getAttribute('position')
  const lights: number[] = []
  const [vertex, light, glow] = [new Vector3(), new Color(), new Color()]
  for (let i = 0; i < positions.count; i++) {
    const { x, z } = vertex.fromBufferAttribute(positions, i)
    light.setScalar(0)
    for (const { at, colour, reach } of lamps) {
      const nearness = 1 - groundDistance(at, vertex) / reach
      if (nearness > 0) light.add(glow.copy(rgb(colour)).multiplyScalar(nearness ** 2))
    }
    const moss = rollingNoise(x / 6 + 40, z / 6 + 40) * 0.7 + rollingNoise(x / 2.3, z / 2.3) * 0.3
    lights.push(light.r, light.g, light.b, moss)
  }
  return ground.setAttribute('light', new Float32BufferAttribute(lights, 4))
}
