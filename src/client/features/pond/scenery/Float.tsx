import type { ReactNode } from 'react'
import type { AnglerView } from '../play/Angler'
import styles from './Tackle.module.css'

const DROPS = [-62, -40, -18, 16, 38, 60]

const Splash = (): ReactNode => (
  <g className={styles.splash} fill="#fff">
    <path d="M-26 2-32-16-17-5-15-28-6-7 0-20 6-7 15-28 17-5 32-16 26 2Q0 10-26 2" opacity="0.8" />
    {DROPS.map((angle) => (
      <ellipse key={angle} cy="-42" rx="2" ry="4" transform={`rotate(${angle})`} />
    ))}
  </g>
)

/** The float at the origin, with the rings, the splash and the mark that tell what the fish is doing. */
export function Float({ phase, sign }: Pick<AnglerView, 'phase' | 'sign'>): ReactNode {
  const wet = phase === 'waiting' || phase === 'biting' || phase === 'fighting'
  return (
    <g data-part="float">
      <clipPath id="pond-surface">
        <path d="M-20-50h40V2Q0 7-20 2Z" />
      </clipPath>
      {wet && (
        <g key={phase + sign} className={styles.rings}>
          <ellipse cy="2" rx="44" ry="12" />
          <ellipse cy="2" rx="44" ry="12" />
        </g>
      )}
      <g clipPath="url(#pond-surface)">
        <g data-part="bobber" stroke="#3a2140">
          <path d="M0-8v-13" stroke="#ffe066" strokeWidth="2.6" strokeLinecap="round" />
          <ellipse cy="-1" rx="7.5" ry="9" fill="#fff" />
          <path d="M-7.5-1a7.5 9 0 0 1 15 0Z" fill="#ff4630" />
        </g>
      </g>
      {wet && <Splash key={phase} />}
      {phase === 'biting' && (
        <g className={styles.mark}>
          <path
            d="M0-104l8 11 13-4v14l13 5-9 10 6 12-14 1-3 14L0-48l-14 7-3-14-14-1 6-12-9-10 13-5v-14l13 4Z"
            fill="#e8402e"
            stroke="#fff"
          />
          <path d="M0-85v15M0-60v.1" stroke="#fff" strokeWidth="6.5" />
        </g>
      )}
      {sign === 'gather' && (
        <g className={styles.mark} stroke="#3a2140">
          <path d="M22-72 43-36H1Z" fill="#ffd24a" />
          <path d="M22-59v9M22-43v.1" strokeWidth="4" />
        </g>
      )}
    </g>
  )
}
