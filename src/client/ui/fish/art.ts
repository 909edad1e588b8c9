/** A colour as `#rrggbb`, which a variant can dye. */
export type Hex = `#${string}`

/** How a fin moves: a tail sweeps, a sail on the back or belly sways, and a paddle rows in front of the body. */
export type Stroke = 'tail' | 'sail' | 'paddle'

export interface Fin {
  stroke: Stroke
  root: readonly [x: number, y: number]
  outline: string
  /** Smaller copies of the outline, which shade it in steps as a woodblock does. */
  bands: string[]
  rays: string
  colours?: readonly [root: Hex, edge: Hex]
}

export interface Mark {
  d: string
  colour: Hex
  /** The width of its line. Without one, it is filled. */
  width?: number
  opacity?: number
  /** It gives light. */
  lit?: true
}

/** A species, facing right in a box of 200 by 100. */
export interface FishArt {
  body: string
  /** From the back to the belly, or from the tail to the head if `lengthwise`. */
  skin: readonly Hex[]
  lengthwise?: true
  ink: Hex
  finColours: readonly [root: Hex, edge: Hex]
  fins: Fin[]
  /** Painted on the body, and cut off at its edge. */
  pattern: Mark[]
  /** Whatever stands out of the body, such as barbels and horns. It is part of the silhouette. */
  trim?: Mark[]
  /** The mouth and the gills. */
  face: string
  eyes: (readonly [x: number, y: number, radius: number])[]
  iris: Hex
  halo?: Hex
  /** Long fish wave from head to tail, and flat ones flap. */
  gait?: 'wave' | 'flap'
}
