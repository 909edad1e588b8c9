import { Diamond, Flame, Moon, Star, type LucideIcon } from 'lucide-react'
import type { CSSProperties } from 'react'
import { required } from '../../../lib/required'

export interface SeatLook {
  colour: string
  /** Tells the seat without its colour. */
  mark: 'star' | 'moon' | 'flame' | 'diamond'
  icon: LucideIcon
}

/** The yellow, blue, red and white of paper wishes. They differ in lightness too, for the colour-blind. */
const SEAT_LOOKS: readonly SeatLook[] = [
  { colour: '#ffd24a', mark: 'star', icon: Star },
  { colour: '#56b4f0', mark: 'moon', icon: Moon },
  { colour: '#ff6f52', mark: 'flame', icon: Flame },
  { colour: '#d8f8ee', mark: 'diamond', icon: Diamond },
]

export const seatLook = (seat: number): SeatLook => required(SEAT_LOOKS[seat], `seat ${seat}`)

/** Gives an element's style sheet the seat's colour, as `--seat`. */
export const seatTint = (seat: number): CSSProperties & { '--seat': string } => ({ '--seat': seatLook(seat).colour })
