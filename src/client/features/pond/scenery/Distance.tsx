import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Layer, placed, Sprite, strewn } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const Cloud = (): ReactNode => (
  <>
    <path
      d="M-62 8a9 9 0 0 1 12-11 14 14 0 0 1 22-10 21 21 0 0 1 39-5 15 15 0 0 1 25 10A13 13 0 0 1 58 8Z"
      fill="var(--cloud)"
    />
    <path d="M-70 8q14-7 30-3 14-8 30-2 18-8 34 0 24-4 46 5 0 4-70 4t-70-4" fill="var(--cloud-shade)" />
  </>
)

const FarIsland = (): ReactNode => (
  <>
    <path d="M-44 0l9 17 9 3 9 21 8-4L0 60l11-26 9 2 9-19 9-3 6-14Z" fill="var(--far)" />
    <path d="M8 0 0 60l11-26 9 2 9-19 9-3 6-14ZM-22 0l5 41 8-4Z" fill="var(--far-shade)" />
    <path
      d="M-47 1q2-8 14-8a9 9 0 0 1 15-8 8 8 0 0 1 12 6h32a7 7 0 0 1 13 3q8 1 8 7-47 9-94 0"
      fill="var(--far-green)"
    />
    <path d="M4-8v-9H-3l8-6v-5H0l8-6v-4H4l8-6v-8h1v8l8 6h-4v4l8 6h-5v5l8 6h-7v9Z" fill="var(--far-shade)" />
    <path d="M10-15h5v6h-5ZM11-28h3v4h-3Z" fill="#ffd98a" className={styles.lamp} />
    <path d="M-29 4v52" stroke="var(--glint)" strokeWidth="3" strokeDasharray="26 2 9 3 5 4" opacity="0.55" />
  </>
)

/** What floats beyond the rim: clouds, other islands, and the sea of cloud below them. */
export function Distance({ stage }: { stage: Stage }): ReactNode {
  const { width, shore, tall } = stage
  const islands = tall
    ? ([
        [0.36, 0.52, 0.85],
        [0.86, 0.5, 0.42],
      ] as const)
    : ([
        [0.31, 0.46, 0.85],
        [0.69, 0.42, 0.45],
        [0.43, 0.7, 0.3],
      ] as const)
  return (
    <>
      {strewn('clouds', 4, (random, key) => (
        <Sprite
          key={key}
          x={(width * (key + 0.5)) / 4}
          y={shore * (key % 2 ? 0.22 : 0.45) + random() * 40}
          reach={40}
          beat={random()}
          className={styles.cloud}
        >
          <g transform={`scale(${between(random, 0.55, 1)})`}>
            <Cloud />
          </g>
        </Sprite>
      ))}
      {islands.map(([across, down, size]) => (
        <Sprite key={across} x={width * across} y={shore * down} reach={60} beat={across} className={styles.afloat}>
          <g transform={`scale(${size})`}>
            <FarIsland />
          </g>
        </Sprite>
      ))}
      <Layer stage={stage}>
        {(['cloud-shade', 'cloud'] as const).map((tone, row) => (
          <g key={tone} fill={`var(--${tone})`}>
            {strewn(tone, Math.ceil(width / 24) + 1, (random, key) => (
              <ellipse
                key={key}
                rx="26"
                ry="17"
                transform={placed(key * 24, shore - 12 + row * 13 + random() * 8, 0.6 + random() * 0.7)}
              />
            ))}
          </g>
        ))}
      </Layer>
    </>
  )
}
