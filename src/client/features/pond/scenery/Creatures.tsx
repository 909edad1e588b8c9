import type { CSSProperties, ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Sprite, strewn, units } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const BODY = 'M30 0Q27-7 14-7L6-14 7-7Q-8-6-20-1l-13-7 4 9-5 7 14-5Q-8 7 7 7L6 14l8-7Q27 7 30 0'

/** A fish from above, with its head to the right. A koi swims high enough to show its colours over its shadow. */
const Swimmer = ({ koi }: { koi: boolean }): ReactNode => (
  <g transform="scale(1 0.7)">
    <path d={BODY} transform="translate(0 9)" fill="#061a3c" opacity="0.3" />
    {koi && (
      <g opacity="0.6">
        <path d={BODY} fill="#fff4e8" />
        <path d="M26-1q-3-6-11-5-3 6 2 9 6 1 9-4M8-6Q-2-6-7-3q1 8 12 8 5-5 3-11M-12-2l-7 2 6 3Z" fill="#ff5a26" />
      </g>
    )}
  </g>
)

/** Shadows that cross the pond, and rings where something has touched it. */
export function Underwater({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore } = stage
  const depth = height - shore
  return (
    <div style={{ '--across': units(width) } as CSSProperties}>
      {strewn('shadows', 9, (random, key) => (
        <Sprite
          key={key}
          x={width * between(random, 0.4, 0.7)}
          y={shore + depth * (0.24 + key * 0.06)}
          reach={34}
          beat={(key * 0.37) % 1}
          className={key % 2 ? styles.glideBack : styles.glide}
        >
          <g transform={`scale(${0.55 + key * 0.07})`}>
            <Swimmer koi={key % 3 === 2} />
          </g>
        </Sprite>
      ))}
      {strewn('rings', 5, (random, key) => (
        <Sprite
          key={key}
          x={random() * width}
          y={shore + depth * between(random, 0.15, 0.8)}
          reach={36}
          beat={key / 5}
          className={styles.ring}
        >
          <ellipse rx="34" ry="9" />
          <ellipse rx="20" ry="5" />
        </Sprite>
      ))}
    </div>
  )
}

/** Dragonflies by day, and fireflies once the lamps are lit. */
export function Insects({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore } = stage
  return (
    <>
      <div className={styles.sunlit}>
        {(['#ff5240', '#3a6cf0'] as const).map((colour, index) => (
          <Sprite
            key={colour}
            x={width * (0.86 - index * 0.38)}
            y={shore + (height - shore) * (0.25 + index * 0.36)}
            reach={16}
            beat={index / 2}
            className={styles.dart}
          >
            <path d="M-3 0C-14-18 2-18-3 0 12-19 16-8-3 0-14 13 0 14-3 0 10 14 14 6-3 0" fill="#fff" opacity="0.75" />
            <path d="M-8 0H17" stroke={colour} strokeWidth="2.2" strokeLinecap="round" />
            <circle cx="-9" r="2.6" fill={colour} />
          </Sprite>
        ))}
      </div>
      <div className={styles.lamp}>
        {strewn('fireflies', 14, (random, key) => (
          <Sprite
            key={key}
            x={(width * (key + random())) / 14}
            y={shore + between(random, -50, (height - shore) * 0.7)}
            reach={9}
            beat={random()}
            className={styles.firefly}
          >
            <circle r="9" fill="url(#pond-glow)" />
            <circle r="1.7" fill="#f2ffa0" />
          </Sprite>
        ))}
      </div>
    </>
  )
}
