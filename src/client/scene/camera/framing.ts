import { clamp, FULL_TURN } from '../../../lib/maths'
import { HEX_WIDTH, MIDDLE, stepTowards, type Place } from '../space'
import { hides } from './hides'
import { dragged } from './moves'
import { eyeOf, pixelOf, type Lens, type View } from './optics'
import { TWELFTH, type Site } from './site'

const DEGREE = Math.PI / 180
export const PITCH = {
  lowest: 30 * DEGREE,
  usual: 54 * DEGREE,
  tall: 48 * DEGREE,
  tallVista: 43 * DEGREE,
  highest: 89 * DEGREE,
  step: 10 * DEGREE,
}

/** A finger needs 44 px, and perspective shrinks the rows beyond the focus. */
const CLOSE_UP = { hexPixels: 54, hexesAcross: 17 }
/** Where there is room, the camera opens lower and looks beyond the base, to the far shore and the sky. */
const VISTA = { leastHeight: 600, hexPixels: 47, hexesTall: 17, pitch: 40 * DEGREE, beyond: 2.5 }
/** A short upright picture reaches the river only from lower down and further off. */
const RIVERSIDE = { pitch: 36 * DEGREE, scale: 47 / HEX_WIDTH }
/** In a window with a dock below, an islet is seen from further off and short of its middle, to show its shrine. */
const ISLET = { hexesTall: 15, short: 1.3 }
/** In a window lower than this, looking beyond the base would put it under the stones' tray. */
const ROOMY_HEIGHT = 720
/** What the panels leave clear: shares of the height, and pixels from the middle and from the sides. */
const CLEAR = { top: 0.3, aboveDock: 0.68, besideRail: 0.86, roofBelow: 1.1, leastAside: 180, keeper: 42, heart: 105 }
/** A picture narrower than this shows too few hexes for a tower's range, at the size that building needs. */
const FIGHT = { narrowerThan: 600, hexesAcross: 11 }
/** In twelfths, the least first. */
const TURNS_TRIED = [0, 1, -1, 2, -2]
/** One twelfth from square is end-on to a bridge, which then looks flat and askew. */
const RIVER_TURNS = [0, 0.5, -0.5, 1.5, -1.5, 1, -1, 2, -2]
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

function viewOfHeart({ heart, reach, facingUpright }: Site, { width, height, projection }: Lens, yaw: number): View {
  // An islet has fewer hexes to show, and no far shore.
  const hexesAcross = Math.min(CLOSE_UP.hexesAcross, (2 * reach) / HEX_WIDTH + RIM)
  const vista = hexesAcross === CLOSE_UP.hexesAcross && height >= VISTA.leastHeight && projection === 'perspective'
  const focus = stepTowards(heart, yaw, vista && height >= ROOMY_HEIGHT ? -VISTA.beyond : 0)
  if (vista && width > height) {
    return { focus, yaw, pitch: VISTA.pitch, scale: Math.max(height / VISTA.hexesTall, VISTA.hexPixels) / HEX_WIDTH }
  }
  if (hexesAcross < CLOSE_UP.hexesAcross && height >= VISTA.leastHeight && width > height) {
    const scale = height / ISLET.hexesTall / HEX_WIDTH
    return { focus: stepTowards(heart, yaw, ISLET.short), yaw, pitch: PITCH.usual, scale }
  }
  if (facingUpright !== undefined && width < height && height < ROOMY_HEIGHT) return { focus, yaw, ...RIVERSIDE }
  const hexPixels = Math.max(Math.min(width, height) / hexesAcross, CLOSE_UP.hexPixels)
  const pitch = height <= width * 1.6 ? PITCH.usual : vista && height >= ROOMY_HEIGHT ? PITCH.tallVista : PITCH.tall
  return { focus, yaw, pitch, scale: hexPixels / HEX_WIDTH }
}

/** The least pan after which a place is clear of the panels, and `margin` pixels from the picture's sides. */
function including(view: View, lens: Lens, place: Place, margin: number): View {
  const { x, y } = pixelOf(view, lens, place)
  const middle = lens.width / 2
  const aside = Math.min(middle - margin, Math.max(lens.height / 2, CLEAR.leastAside))
  const railed = lens.width > lens.height && lens.height < VISTA.leastHeight
  const clear = {
    x: clamp(x, middle - aside, middle + aside),
    y: clamp(y, lens.height * CLEAR.top, lens.height * (railed ? CLEAR.besideRail : CLEAR.aboveDock)),
  }
  return clear.x === x && clear.y === y ? view : dragged(view, lens, { x, y }, clear)
}

/** The heart, and beside it the keeper, whole. The picture is turned until it holds both, and no roof hides the heart. */
export function openingView(site: Site, lens: Lens): View {
  const { heart, keeper, roof, facingUpright } = site
  const upright = lens.height > lens.width ? facingUpright : undefined
  const facing = upright ?? site.facing
  const isClear = (view: View): boolean =>
    (!keeper || including(view, lens, heart, CLEAR.heart) === view) &&
    !(upright !== undefined && roof && hides(roof, heart, eyeOf(view, lens)))
  // An upright picture is so narrow that a roof in its foreground would fill a quarter of it.
  const isRoofAside = (view: View): boolean => {
    if (upright === undefined || !roof) return true
    const { x, y } = pixelOf(view, lens, roof.at)
    return x < 0 || x > lens.width || y < lens.height / 2 || y > lens.height * CLEAR.roofBelow
  }
  const clear = (upright === undefined ? TURNS_TRIED : RIVER_TURNS)
    .map((turn) => viewOfHeart(site, lens, facing + turn * TWELFTH))
    .map((view) => (keeper ? including(view, lens, keeper, CLEAR.keeper) : view))
    .filter(isClear)
  return clear.find(isRoofAside) ?? clear[0] ?? viewOfHeart(site, lens, facing)
}

/** The closest from which a wave can be followed. */
export const fightScale = (width: number): number =>
  width < FIGHT.narrowerThan ? width / FIGHT.hexesAcross / HEX_WIDTH : Infinity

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
