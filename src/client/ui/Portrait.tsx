import type { ReactNode } from 'react'

/** Paths on a 40 × 40 square, painted in this order. */
export interface Drawing {
  /** Stone, wood or iron, behind the body. */
  base?: string
  body: string
  shade?: string
  shine?: string
  ink?: string
}

interface PortraitProps {
  drawing: Drawing
  colour: string
  size: number
  /** Drawn on top. */
  children?: ReactNode
}

export function Portrait({ drawing, colour, size, children }: PortraitProps): ReactNode {
  return (
    <svg viewBox="0 0 40 40" width={size} height={size} aria-hidden>
      <path d={drawing.base} fill="#8b93ad" />
      <path d={drawing.body} fill={colour} />
      <path d={drawing.shade} fill="#160b33" opacity={0.32} />
      <path d={drawing.shine} fill="#fff" opacity={0.65} />
      <path d={drawing.ink} fill="#1b1230" />
      {children}
    </svg>
  )
}
