import { FULL_TURN, sum } from '../../../lib/maths'
import type { Board } from '../../../rules/run'
import { HEX_WIDTH, MIDDLE, placeOf, stepTowards, type Place } from '../space'
import { pixelOf, type Lens, type View } from './optics'

/** What the camera needs to know of a board. */
export interface Site {
  /** The middle of the central vein. */
  readonly heart: Place
  /** From the origin to the furthest tile. */
  readonly reach: number
}

const DEGREE = Math.PI / 180
export const PITCH = { lowest: 30 * DEGREE, usual: 54 * DEGREE, highest: 89 * DEGREE, step: 10 * DEGREE }

/** A finger needs 44 px, and perspective shrinks the rows beyond the focus. */
const SMALLEST_OPENING_HEX = 54
const OPENING_HEXES_TALL = 17
/** How far the garden reaches beyond the tiles. */
const RIM = 4
/** Of the screen's height, what the panels cover at the top and at the bottom. */
const PANEL_SHARE = 0.13
const SHOWCASE = { pitch: 19 * DEGREE, focusHeight: -9, keel: { x: 0, y: -31, z: 0 } }

export function siteOf({ map, ore }: Pick<Board, 'map' | 'ore'>): Site {
  const vein = ore.filter((hex) => hex.vein === 'centre').map((hex) => placeOf(hex.at))
  const mean = (axis: 'x' | 'z'): number => sum(vein.map((place) => place[axis])) / (vein.length || 1)
  const distances = map.tiles.map((tile) => placeOf(tile)).map(({ x, z }) => Math.hypot(x, z))
  return { heart: { x: mean('x'), y: 0, z: mean('z') }, reach: Math.max(...distances) }
}

export function openingView({ heart }: Site, { width, height }: Lens): View {
  const hexPixels = Math.max(Math.min(width, height) / OPENING_HEXES_TALL, SMALLEST_OPENING_HEX)
  return { focus: heart, yaw: 0, pitch: PITCH.usual, scale: hexPixels / HEX_WIDTH }
}

const circle = (radius: number, yaw: number): Place[] =>
  Array.from({ length: 24 }, (_, index) => stepTowards(MIDDLE, yaw + (index * FULL_TURN) / 24, radius))

/** The closest view from an angle that has all of an outline in the picture. */
function fitted(angle: Omit<View, 'scale'>, lens: Lens, outline: readonly Place[], margin = 0): View {
  const fits = (scale: number): boolean =>
    outline
      .map((place) => pixelOf({ ...angle, scale }, lens, place))
      .every(({ x, y }) => x >= 0 && x <= lens.width && y >= margin && y <= lens.height - margin)

  let [near, far] = [lens.width / 10, 0.1]
  for (let halving = 0; halving < 14; halving++) {
    const scale = (near + far) / 2
    if (fits(scale)) far = scale
    else near = scale
  }
  return { ...angle, scale: far }
}

export function wholeView({ reach }: Site, lens: Lens, yaw: number): View {
  // Perspective swells the near shore, so the island is centred by looking a little short of its middle.
  const focus = stepTowards(MIDDLE, yaw, lens.projection === 'perspective' ? reach * 0.18 : 0)
  return fitted({ focus, yaw, pitch: PITCH.usual }, lens, circle(reach + RIM, yaw), lens.height * PANEL_SHARE)
}

/** From low down, where the rock beneath and the sky behind both show. */
export function showcaseView({ reach }: Site, lens: Lens, yaw: number): View {
  const { pitch, focusHeight, keel } = SHOWCASE
  return fitted({ focus: { ...MIDDLE, y: focusHeight }, yaw, pitch }, lens, [...circle(reach + RIM, yaw), keel])
}
