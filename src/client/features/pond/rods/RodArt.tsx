import { useId, type ReactNode } from 'react'
import type { Rod } from '../../../../content/pond'

const ROD_LENGTH = 140

/** Where the tip is when the rod is bent, from 0 to 1. The hand is at the origin, and the rod points along x. */
export const tipOf = (bend: number): { x: number; y: number } => ({
  x: ROD_LENGTH * (1 - 0.2 * bend * bend),
  y: ROD_LENGTH * 0.55 * bend,
})

export function rodPath(bend: number): string {
  const { x, y } = tipOf(bend)
  return `M0 0Q${ROD_LENGTH * 0.62} 0 ${x} ${y}`
}

const LOOKS: Record<Rod['id'], { pole: string; bands: string; dashes: string; charm: string; glow?: string }> = {
  bamboo: { pole: '#e2cf7a', bands: '#7a6a2a', dashes: '2 20', charm: 'M0 0q-7 8-2 17Q5 9 0 0' },
  lacquer: { pole: '#d8322c', bands: '#ffd76a', dashes: '5 26', charm: 'M0 0 3 5l1 12h-8l1-12Z' },
  silk: { pole: '#fff0f4', bands: '#ff6fa8', dashes: '5 5', charm: 'M0 4-8-1v11ZM0 4l8-5v11ZM0 4l-4 15 4-3 4 3Z' },
  moon: {
    pole: '#cfe4ff',
    bands: '#5f7fe0',
    dashes: '9 14',
    charm: 'M1 2a8 8 0 1 0 7 11A6.5 6.5 0 0 1 1 2',
    glow: '#9fc4ff',
  },
  star: {
    pole: '#ffd95e',
    bands: '#8a4cf0',
    dashes: '3 4 3 16',
    charm: 'M0 1l2.6 6 6.4.5-4.8 4.2L5.6 18 0 14.6-5.6 18l1.4-6.3L-9 7.5-2.6 7Z',
    glow: '#ffe9a0',
  },
}

/** A rod, as in the keeper's hands and in the shop. */
export function RodArt({ id }: { id: Rod['id'] }): ReactNode {
  const name = useId()
  const href = `#${name}`
  const look = LOOKS[id]
  return (
    <g fill="none" strokeLinecap="round">
      <defs>
        <path data-part="pole" id={name} d={rodPath(0.1)} />
      </defs>
      {look.glow && <use href={href} stroke={look.glow} strokeWidth="10" opacity="0.22" />}
      <use href={href} stroke="#2b1a33" strokeWidth="4.6" />
      <use href={href} stroke={look.pole} strokeWidth="3" />
      <use href={href} stroke={look.bands} strokeWidth="3" strokeDasharray={look.dashes} strokeLinecap="butt" />
      <path d="M-20 0H12" stroke="#2b1a33" strokeWidth="7" />
      <path d="M-20 0H12" stroke={look.bands} strokeWidth="5" />
      <circle cx="14" cy="6" r="5" fill={look.pole} stroke="#2b1a33" />
      <circle cx="14" cy="6" r="1.5" fill="#2b1a33" />
      <path d={look.charm} transform="translate(38 2)" fill={look.pole} stroke="#2b1a33" strokeWidth="0.8" />
    </g>
  )
}
