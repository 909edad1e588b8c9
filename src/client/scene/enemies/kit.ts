import type { Piece, Placing } from '../draw/sculpt'

/** Every part of the kit is made in a spirit's two colours. */
export interface Colours {
  main: string
  trim: string
}

/** A mask or an ornament, made about the origin of the spot that it goes on, and facing +z. */
export type Part = (colours: Colours) => Piece

export type Spot = 'face' | 'crown' | 'back' | 'tail' | 'hand'

export interface Body {
  make: Part
  height: number
  /** Where other parts go. One that is not given is the origin. */
  spots: Partial<Record<Spot, Placing>>
}

export interface Ornament {
  on: Spot
  make: Part
}

/** Spirits are rounded and shine a little by themselves, which sets them apart from the cut stone of the towers. */
export const SPECTRAL = { glow: 0.45, smooth: true }
