import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Glow, placed, Sprite, strewn } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const PAD = 'M0 0 27-9A28 28 0 1 0 27 7Z'
const PETAL = 'M0 0C-10-8-8-20 0-29 8-20 10-8 0 0'

const Pad = ({ turn }: { turn: number }): ReactNode => (
  <g transform="scale(1 0.42)">
    <circle cy="4" r="34" fill="none" stroke="var(--glint)" opacity="0.25" />
    <path d={PAD} transform={`translate(0 6) rotate(${turn})`} fill="var(--leaf-shade)" />
    <g transform={`rotate(${turn})`}>
      <path d={PAD} fill="var(--moss)" />
      <path d="M0 0h-23M0 0l-15 17M0 0l-15-17M0 0 6 22M0 0 6-22" stroke="var(--leaf)" strokeWidth="1.4" />
    </g>
  </g>
)

const Lotus = (): ReactNode => (
  <>
    <Glow x={0} y={-10} reach={40} />
    {[-78, 78, -16, 16, -50, 50].map((angle) => (
      <path key={angle} d={PETAL} transform={`rotate(${angle})`} fill="#f779ac" stroke="#ffc4dc" strokeWidth="0.6" />
    ))}
    <ellipse cy="-15" rx="7" ry="4" fill="#ffe066" />
    {[-62, 62, -32, 32, 0].map((angle) => (
      <path
        key={angle}
        d={PETAL}
        transform={`rotate(${angle}) scale(0.85 ${angle ? 0.75 : 0.55})`}
        fill="#ffe0ec"
        stroke="#f794bb"
        strokeWidth="0.8"
      />
    ))}
  </>
)

/** Shares of the width and of the water's depth on screen, and a size. */
const BEDS = {
  tall: [
    [0.9, 0.13, 0.5],
    [0.42, 0.12, 0.4],
    [0.9, 0.54, 0.95],
    [0.14, 0.68, 1.15],
    [0.72, 0.82, 1.2],
  ],
  wide: [
    [0.79, 0.2, 0.5],
    [0.37, 0.18, 0.42],
    [0.91, 0.5, 0.95],
    [0.07, 0.95, 1.15],
    [0.86, 0.9, 1.2],
  ],
} as const

export function Lilies({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore, tall } = stage
  return BEDS[tall ? 'tall' : 'wide'].map(([across, down, size], bed) => (
    <Sprite
      key={bed}
      x={width * across}
      y={shore + (height - shore) * down}
      reach={50}
      beat={across}
      className={styles.bob}
    >
      <g transform={`scale(${size})`}>
        {strewn(`pads ${bed}`, 4, (random, key) => (
          <g
            key={key}
            transform={placed(
              Math.cos(key * 1.7 + bed) * 48,
              Math.sin(key * 1.7 + bed) * 19,
              between(random, 0.5, 0.85),
            )}
          >
            <Pad turn={random() * 360} />
          </g>
        ))}
        <Pad turn={bed * 70} />
        {bed !== 1 && <Lotus />}
      </g>
    </Sprite>
  ))
}
