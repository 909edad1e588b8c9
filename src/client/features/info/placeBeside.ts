import { clamp } from '../../../lib/maths'

interface Size {
  width: number
  height: number
}

/** What the panel is about, in the pixels of the area that the panel may take. */
interface Subject {
  left: number
  right: number
  y: number
}

/** How far down the panel its subject is, as a share of its height. */
const EYE_LEVEL = 0.3

/** The panel's corner: to the right of its subject if there is room, or else on the roomier side; never out of the area. */
export function placeBeside(subject: Subject, panel: Size, area: Size): { x: number; y: number } {
  const roomOnRight = area.width - subject.right
  const x = roomOnRight >= Math.min(panel.width, subject.left) ? subject.right : subject.left - panel.width
  return {
    x: Math.round(clamp(x, 0, Math.max(0, area.width - panel.width))),
    y: Math.round(clamp(subject.y - EYE_LEVEL * panel.height, 0, Math.max(0, area.height - panel.height))),
  }
}
