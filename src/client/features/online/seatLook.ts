import { createLucideIcon, Diamond, Flame, Star, type LucideIcon } from 'lucide-react'
import type { CSSProperties } from 'react'
import { required } from '../../../lib/required'

export interface SeatLook {
  colour: string
  /** Tells the seat without its colour. */
  mark: 'star' | 'moon' | 'flame' | 'diamond'
  icon: LucideIcon
}

/** The library's moon is so full that, filled in, it passes for the flame. */
const Crescent = createLucideIcon('crescent', [
  ['path', { key: 'moon', d: 'M13 2A10 10 0 1 0 21.4 15.4A8 8 0 1 1 13 2z', strokeWidth: '0.5' }],
])

/** The yellow, blue, red and white of paper wishes. They differ in lightness too, for the colour-blind. */
const SEAT_LOOKS: readonly SeatLook[] = [
  { colour: '#ffd24a', mark: 'star', icon: Star },
  { colour: '#56b4f0', mark: 'moon', icon: Crescent },
  { colour: '#ff6f52', mark: 'flame', icon: Flame },
  { colour: '#d8f8ee', mark: 'diamond', icon: Diamond },
]

export const seatLook = (seat: number): SeatLook => required(SEAT_LOOKS[seat], `seat ${seat}`)

/** Gives an element's style sheet the seat's colour, as `--seat`. */
export const seatTint = (seat: number): CSSProperties & { '--seat': string } => ({ '--seat': seatLook(seat).colour })
