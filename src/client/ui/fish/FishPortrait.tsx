import type { ReactNode } from 'react'
import type { SpeciesId, Variant } from '../../../content/fish'

export interface FishPortraitProps {
  id: SpeciesId
  variant?: Variant
  /** A plain dark shape, as of a species not yet caught or one under water. */
  shadow?: boolean
  /** Tail and fins beat, once in `--beat` (a CSS time). */
  swimming?: boolean
  className?: string
}

/** A fish facing right, in a box twice as wide as it is tall. It is decoration: its name stands beside it. */
export function FishPortrait({ id, variant = 'normal', className }: FishPortraitProps): ReactNode {
  return (
    <svg viewBox="0 0 200 100" className={className} data-species={id} data-variant={variant} aria-hidden>
      <path d="M10 25 45 50 10 75ZM40 50Q110 0 190 50 110 100 40 50" fill="orange" />
    </svg>
  )
}
