import type { Placing } from './arrange'
import type { Part } from './solids'

export const SPOTS = ['head', 'back', 'tail', 'hand'] as const

/** Where a mask or an ornament goes. It is made about the spot's origin; a head is a ball of radius 0.3 there. */
type Spot = (typeof SPOTS)[number]

export interface Body extends Partial<Record<Spot, Placing>> {
  shape: Part
  /** It is known only from the front, and so keeps that side towards whoever is looking. */
  frontal?: true
  /** It spreads along the ground or through the air, and so is best seen from higher up. */
  sprawling?: true
  /** It is best known from the side, which its portrait then shows. */
  long?: true
}

/** How far above the horizon a body is seen from, on the board and in its portrait alike. */
export const elevationOf = ({ sprawling }: Body): number => (sprawling ? 0.6 : 0.3)

export type GaitName = 'float' | 'hop' | 'waddle' | 'fly' | 'bound' | 'stomp' | 'scuttle' | 'slither' | 'rock' | 'roll'

export interface Costume extends Partial<Record<Spot, readonly Part[]>> {
  body: Body
  /** Its first colour, which is also that of its glow. */
  main: string
  trim: string
  gait: GaitName
  /** Against others of its rank. */
  size?: number
}
