import { FULL_TURN, sum } from '../../../lib/maths'
import { suppliesOf } from '../../../rules/energy/supply'
import type { Board } from '../../../rules/run'
import { atHeight, groundDistance, HEX_WIDTH, MIDDLE, placeOf, stepTowards, yawTowards, type Place } from '../space'
import { pixelOf, type Lens, type View } from './optics'

/** What the camera needs to know of a board. */
export interface Site {
  /** The middle of the player's base, or until there is one, of the central vein. */
  readonly heart: Place
  /** The yaw from which the torii is straight ahead, on the far shore. */
  readonly facing: number
  /** From the origin to the furthest tile. */
  readonly reach: number
}

const DEGREE = Math.PI / 180
export const PITCH = {
  lowest: 30 * DEGREE,
  usual: 54 * DEGREE,
  tall: 48 * DEGREE,
  highest: 89 * DEGREE,
  step: 10 * DEGREE,
}

/** A finger needs 44 px, and perspective shrinks the rows beyond the focus. */
const CLOSE_UP = { hexPixels: 54, hexesAcross: 17 }
/** Where there is room, the camera opens lower and looks beyond the base, to the far shore and the sky. */
const VISTA = { leastHeight: 600, hexPixels: 47, hexesTall: 17, pitch: 40 * DEGREE, beyond: 2.5 }
/** In a window lower than this, looking beyond the base would put it under the stones' tray. */
const ROOMY_HEIGHT = 720
/** How far the garden reaches beyond the tiles. */
const RIM = 4
/** Of the screen's height, what the panels cover at the top and at the bottom. */
const PANEL_SHARE = 0.13
/** `across` and `down` are where the battle is in the picture, clear of the menu; `span` is the picture's height in units. */
const SHOWCASE = {
  wide: { pitch: 20 * DEGREE, span: 35, across: 0.66, down: 0.41 },
  tall: { pitch: 23 * DEGREE, span: 44, across: 0.5, down: 0.4 },
  /** A long lens, or the near shore would fill the picture long before the battle did. */
  fov: 16,
}

/** Of several places, the one nearest to all the others. Their mean might lie on bare ground between two camps. */
function midmost(places: readonly Place[]): Place | undefined {
  const spread = (place: Place): number => sum(places.map((other) => groundDistance(place, other)))
  return places.toSorted((a, b) => spread(a) - spread(b))[0]
}

export function siteOf(board: Board): Site {
  const { map, ore, towers } = board
  const supplies = suppliesOf(board)
  const base = towers.filter(({ id, kind }) => kind !== 'MINER' && supplies.has(id)).map(({ at }) => placeOf(at))
  const vein = ore.filter((hex) => hex.vein === 'centre').map((hex) => placeOf(hex.at))
  const mean = (axis: 'x' | 'z'): number => sum(vein.map((place) => place[axis])) / (vein.length || 1)
  return {
    heart: atHeight(midmost(base) ?? { x: mean('x'), y: 0, z: mean('z') }, 0),
    facing: yawTowards(placeOf(map.entry), MIDDLE),
    reach: Math.max(...map.tiles.map((tile) => groundDistance(placeOf(tile), MIDDLE))),
  }
}

export function openingView({ heart, facing: yaw, reach }: Site, { width, height, projection }: Lens): View {
  // An islet has fewer hexes to show, and no far shore.
  const hexesAcross = Math.min(CLOSE_UP.hexesAcross, (2 * reach) / HEX_WIDTH + RIM)
  const wide = hexesAcross === CLOSE_UP.hexesAcross && width > height
  if (wide && height >= VISTA.leastHeight && projection === 'perspective') {
    const scale = Math.max(height / VISTA.hexesTall, VISTA.hexPixels) / HEX_WIDTH
    return { focus: stepTowards(heart, yaw, height < ROOMY_HEIGHT ? 0 : -VISTA.beyond), yaw, pitch: VISTA.pitch, scale }
  }
  const hexPixels = Math.max(Math.min(width, height) / hexesAcross, CLOSE_UP.hexPixels)
  return { focus: heart, yaw, pitch: height > width * 1.6 ? PITCH.tall : PITCH.usual, scale: hexPixels / HEX_WIDTH }
}

const circle = (radius: number, yaw: number): Place[] =>
  Array.from({ length: 24 }, (_, index) => stepTowards(MIDDLE, yaw + (index * FULL_TURN) / 24, radius))

/** The closest view from an angle that has all of an outline in the picture. */
function fitted(angle: Omit<View, 'scale'>, lens: Lens, outline: readonly Place[], margin: number): View {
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

/** The whole island from the side, with no room left for panels. */
export const distantView = ({ reach }: Site, lens: Lens, yaw: number, pitch: number): View =>
  fitted({ focus: MIDDLE, yaw, pitch }, lens, circle(reach + RIM, yaw), 0)

/** From low down, where the rock beneath and the sky behind both show. */
export function showcaseView({ width, height }: Lens, yaw: number): View {
  const { pitch, span, across, down } = width > height ? SHOWCASE.wide : SHOWCASE.tall
  const scale = height / span
  const focus = stepTowards(
    MIDDLE,
    yaw - Math.PI / 2,
    ((across - 0.5) * width) / scale,
    ((down - 0.5) * span) / Math.cos(pitch),
  )
  return { focus, yaw, pitch, scale, fov: SHOWCASE.fov }
}
