import type { ReactNode } from 'react'
import styles from './Tackle.module.css'

const [SKIN, HAIR, YUKATA, SASH, INK] = ['#ffdcb8', '#33264d', '#ff8fb4', '#e8402e', '#3a2140']

const FLOWERS = [
  [-13, -4],
  [1, -5],
  [17, -7],
  [25, 4],
  [-10, -31],
] as const

export const HANDS = { x: 30, y: -27 }

/** The festival child of the island, sitting at the origin. `children` is what it holds. */
export function Keeper({ children }: { children: ReactNode }): ReactNode {
  return (
    <g stroke={INK} strokeWidth="1.1" strokeLinejoin="round" strokeLinecap="round">
      <ellipse cx="-4" cy="4" rx="23" ry="6" fill={INK} stroke="none" opacity="0.25" />
      <path d="M23 8l4 14 9 1q1 4-2 4H22L17 10ZM14 10l1 16 8 2q1 4-2 4H10L8 10Z" fill={SKIN} />
      <path d="M21 28h16M9 33h15" stroke="#b9803c" strokeWidth="3" />
      <path d="M-17-19q-14-18-19-8t15 10q-17 4-12 12t16-11" fill={SASH} />
      <path d="M-20 3C-23-14-15-37-6-45h16q8 12 7 30Q32-15 31 11q-12 5-24 2L6 5Q-8 7-20 3" fill={YUKATA} />
      <path d="M31 9Q19 14 7 11" fill="none" stroke="#fff4f0" strokeWidth="3" />
      <path d="M-18-24q18 3 35-1v11q-19 4-37 1Z" fill={SASH} />
      <path d="M-19-18q18 3 36-1" fill="none" stroke="#ffd76a" />
      {FLOWERS.map(([x, y]) => (
        <circle
          key={x}
          cx={x}
          cy={y}
          r="2"
          fill="#ffd76a"
          stroke="#fff4f0"
          strokeWidth="2.4"
          strokeDasharray="0.1 2.4"
        />
      ))}
      <g stroke="none">{children}</g>
      <circle cx={HANDS.x} cy={HANDS.y} r="4.6" fill={SKIN} />
      <path d="M-3-40q6-5 12 1l17 7-1 17Q14-8 6-14-3-26-3-40" fill={YUKATA} />
      <path d="M24.5-31l-1 15" stroke="#fff4f0" strokeWidth="2.6" />
      <circle cx="-10" cy="-92" r="11" fill={HAIR} />
      <path d="M-22-50C-34-80-10-92 6-89c18 2 25 16 21 32L-6-44q-10 3-16-6" fill={HAIR} />
      <path d="M-6-62q6-2 9-12 3 6 9 7l2-7q4 6 11 7 4 22-15 24Q-5-42-6-62" fill={SKIN} />
      <path d="M-17-72q4-10 15-12" fill="none" stroke="#7a62a8" strokeWidth="2.6" />
      <path d="M-4-86q-12-2-16 4t6 7ZM-4-86q2-12 10-11t1 11Z" fill={SASH} />
      <circle cx="-4" cy="-86" r="2.8" fill="#ffd76a" />
      <g stroke="none">
        <path d="M1-54a4 2.6 0 1 0 .1 0M23-55a2.4 2.4 0 1 0 .1 0" fill="#ff9eac" />
        <g>
          <path d="M7-62.5a2.4 3.5 0 1 0 .1 0M19.5-62.5a2.2 3.5 0 1 0 .1 0" fill={INK} />
          <path d="M7.8-61.5a1 1 0 1 0 .1 0M20.2-61.5a1 1 0 1 0 .1 0" fill="#fff" />
        </g>
      </g>
      <path d="M11-51q3 3 6 0" fill="none" className={styles.smile} />
      <ellipse cx="14" cy="-49.5" rx="2.2" ry="2.6" fill="#b3261e" className={styles.gasp} />
    </g>
  )
}
