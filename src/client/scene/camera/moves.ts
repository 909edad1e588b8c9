import { clamp, lerp } from '../../../lib/maths'
import { placeBetween, type Place } from '../space'
import { groundHit, pixelOf, rayThrough, type Lens, type Pixel, type View } from './optics'

/** The share of the picture, at each edge, that counts as not well in view. Panels lie there. */
const REVEAL_MARGIN = 0.22
/** The dock is the tallest panel: only this share of the picture below its middle is sure to be clear. */
const ABOVE_DOCK = 0.13
/** Round a pointer at the edge, in pixels. */
const ROOM = 22
const CORNERS = [-18, 18].flatMap((across) => [-18, 18].map((along) => [across, along] as const))

/** Slides the view until a place is under a pixel. */
function pinned(view: View, lens: Lens, place: Place | undefined, pixel: Pixel): View {
  const under = groundHit(rayThrough(view, lens, pixel), place?.y)
  if (!place || !under) return view
  const { x, y, z } = view.focus
  return { ...view, focus: { x: x + place.x - under.x, y, z: z + place.z - under.z } }
}

/** The ground that was under one pixel goes to the other, as a cloth follows a finger. */
export const dragged = (view: View, lens: Lens, from: Pixel, to: Pixel): View =>
  pinned(view, lens, groundHit(rayThrough(view, lens, from)), to)

/** Zooms or turns while the ground under a pixel stays there. */
export const changedAbout = (view: View, lens: Lens, pixel: Pixel, change: Partial<View>): View =>
  pinned({ ...view, ...change }, lens, groundHit(rayThrough(view, lens, pixel)), pixel)

/** The least pan that brings a place well into view. */
export function revealing(view: View, lens: Lens, place: Place, lowest = lens.height * (0.5 + ABOVE_DOCK)): View {
  const { x, y } = pixelOf(view, lens, place)
  const pixel = {
    x: clamp(x, lens.width * REVEAL_MARGIN, lens.width * (1 - REVEAL_MARGIN)),
    y: clamp(y, lens.height * REVEAL_MARGIN, lowest),
  }
  return pixel.x === x && pixel.y === y ? view : pinned(view, lens, place, pixel)
}

const outnessOf = ({ width, height }: Lens, { x, y }: Pixel): number =>
  Math.max(Math.abs(x / width - 0.5), Math.abs(y / height - 0.5))

export const isInSight = (lens: Lens, pixel: Pixel): boolean => outnessOf(lens, pixel) < 0.5

/** The last spot on the way to a pixel that has free room all round it; undefined if the pixel itself is in plain sight. */
export function edgeTowards(lens: Lens, pixel: Pixel, isFree: (pixel: Pixel) => boolean): Pixel | undefined {
  if (isInSight(lens, pixel) && isFree(pixel)) return undefined
  const [right, down] = [pixel.x - lens.width / 2, pixel.y - lens.height / 2]
  const rim = Math.min((lens.width / 2 - ROOM) / Math.abs(right), (lens.height / 2 - ROOM) / Math.abs(down))
  for (let share = Math.min(rim, 1); share > 0; share -= ROOM / Math.hypot(right, down)) {
    const [x, y] = [lens.width / 2 + right * share, lens.height / 2 + down * share]
    if (CORNERS.every(([across, along]) => isFree({ x: x + across, y: y + along }))) return { x, y }
  }
  return undefined
}

/** Keeps the focus within a distance of the island's middle. */
export function tethered(view: View, reach: number): View {
  const { x, y, z } = view.focus
  const share = reach / Math.hypot(x, z)
  return share >= 1 ? view : { ...view, focus: { x: x * share, y, z: z * share } }
}

export const viewBetween = (from: View, to: View, share: number): View => ({
  focus: placeBetween(from.focus, to.focus, share),
  yaw: lerp(from.yaw, to.yaw, share),
  pitch: lerp(from.pitch, to.pitch, share),
  scale: from.scale * (to.scale / from.scale) ** share,
})
