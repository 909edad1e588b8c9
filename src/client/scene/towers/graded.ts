import { QUALITIES } from '../../../content/qualities'
import { required } from '../../../lib/required'
import type { Model } from '../draw/Figures'
import type { Piece } from '../draw/sculpt'

/** Gives the model for a quality, and the same one every time. */
export type Graded = (quality: number) => Model

export function graded(make: (quality: number) => Piece): Graded {
  const models = QUALITIES.map((quality) => () => make(quality))
  return (quality) => required(models[quality - 1], 'quality')
}
