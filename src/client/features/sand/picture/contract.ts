import type { Frame } from '../../../../sand/frame'

/** Where the world lies on the canvas: its top left corner, and the side of a cell, in CSS pixels. */
export interface Placement {
  left: number
  top: number
  scale: number
}

export interface Look {
  /** Temperatures instead of elements. */
  heat: boolean
  /** Nothing flickers. */
  reducedMotion: boolean
  /** The cheaper drawing, for Low graphics. */
  plain: boolean
}

export interface Picture {
  /** Fills the canvas at its present CSS size. Flicker follows the frame's tick, so a paused world is still. */
  draw(frame: Frame, placement: Placement, look: Look): void
  /** The whole world, several pixels to a cell. */
  png(frame: Frame, look: Look): Promise<Blob>
  dispose(): void
}
