import { FULL_TURN } from '../../../lib/maths'
import type { Glyph } from '../draw/glyphs'
import { chance } from '../noise'
import type { Place } from '../space'
import { easeOut, type Effect } from './effect'

interface Spray {
  count: number
  reach: number
  size: number
  seconds: number
  glyph?: Glyph
  /** A piece's height against its width. */
  slender?: number
  /** How far the pieces have risen by the end; below 0 they fall. */
  lift?: number
  /** They are drawn in instead. */
  inwards?: boolean
}

/** Every piece is drawn through this one sprite, so that a frame makes no garbage. */
const mote = { at: { x: 0, y: 0, z: 0 }, size: 0, height: 0, colour: '', opacity: 0, spin: 0 }

/** Pieces flung every way, in these colours by turns. They cover rather than add light, so a heap is never white. */
export function spray(from: Place, colours: string | readonly string[], options: Spray): Effect {
  const { count, reach, size, seconds, glyph = 'spark', slender = 1, lift = 0, inwards } = options
  const seed = Math.floor(Math.random() * 1e6)
  return {
    seconds,
    showy: true,
    draw(paint, age) {
      mote.size = size * (1 - age * age * 0.7)
      mote.height = mote.size * slender
      mote.opacity = 1 - age ** 4
      for (let index = 0; index < count; index++) {
        const flown = reach * (inwards ? 1 - age * age : easeOut(age * 0.9 + 0.1)) * (0.6 + 0.4 * chance(seed, index))
        const slope = chance(seed + 1, index) * 1.1 - 0.15
        const yaw = seed + (index * FULL_TURN) / count
        mote.at.x = from.x + Math.sin(yaw) * Math.cos(slope) * flown
        mote.at.y = from.y + Math.sin(slope) * flown + lift * age * age
        mote.at.z = from.z + Math.cos(yaw) * Math.cos(slope) * flown
        mote.colour = typeof colours === 'string' ? colours : (colours[index % colours.length] ?? mote.colour)
        mote.spin = index + age * 3
        paint.air.draw(glyph, mote)
      }
    },
  }
}
