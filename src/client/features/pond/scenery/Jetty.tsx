import type { ReactNode } from 'react'
import { PaperLantern } from './garden'
import { Glow, Layer, placed } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const PLANK = 19

export function Jetty({ stage }: { stage: Stage }): ReactNode {
  const { seat } = stage
  const planks = Math.ceil(seat.x / PLANK) + 2
  const post = -Math.min(seat.x - 16, 98)
  return (
    <Layer stage={stage}>
      <g transform={placed(seat.x, seat.y)}>
        <path d={`M${-seat.x} 32H20l-8 26H${-seat.x}Z`} fill="var(--water-near)" opacity="0.4" />
        <ellipse cx={post + 24} cy="68" rx="46" ry="30" fill="url(#pond-glow)" className={styles.lamp} />
        {[-6, -72, -138].map((x) => (
          <g key={x} transform={placed(x, 0)}>
            <ellipse cy="47" rx="15" ry="4" fill="none" stroke="var(--glint)" opacity="0.45" />
            <path d="M-5 10H5v36q-5 3-10 0Z" fill="var(--wood-shade)" />
            <path d="M-5 52H5M-4 57h9M-5 62h8M-3 67h6" stroke="var(--wood-shade)" strokeWidth="3" opacity="0.35" />
          </g>
        ))}
        <path d={`M${-seat.x} -14H22L8 16v7H${-seat.x}Z`} fill="var(--wood-shade)" />
        {Array.from({ length: planks }, (_, index) => (
          <path
            key={index}
            d={`M${22 - index * PLANK} -15l-14 30h${1.5 - PLANK}l14-30Z`}
            fill="var(--wood)"
            opacity={1 - ((index * 7) % 3) * 0.09}
          />
        ))}
        <g transform={placed(post, -8)}>
          <path d="M0 0v-104M-5-98h32M0-84l14-14" stroke="var(--wood-shade)" strokeWidth="4" strokeLinecap="round" />
          <Glow x={23} y={-60} reach={110} />
          <g transform={placed(23, -96, 1.35)}>
            <PaperLantern />
          </g>
        </g>
        <g transform={placed(-56, 7)}>
          <path d="M-12-20-9 0q9 4 18 0l3-20Z" fill="#d9ae72" stroke="#5a3830" />
          <ellipse cy="-20" rx="12" ry="3.5" fill="var(--water)" stroke="#5a3830" />
          <path d="M-11-12q11 4 22 0M-10-5q10 4 20 0" fill="none" stroke="#5a3830" strokeWidth="1.4" />
        </g>
      </g>
    </Layer>
  )
}
