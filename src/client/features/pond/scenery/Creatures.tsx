import type { CSSProperties, ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Sprite, strewn, units } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

/** A fish from above, with its head to the right. */
const Swimmer = (): ReactNode => (
  <path
    d="M30 0Q27-7 14-7L6-14 7-7Q-8-6-20-1l-13-7 4 9-5 7 14-5Q-8 7 7 7L6 14l8-7Q27 7 30 0"
    transform="scale(1 0.6)"
  />
)

/** Shadows that cross the pond, and rings where something has touched it. */
export function Underwater({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore } = stage
  const depth = height - shore
  return (
    <div style={{ '--across': units(width) } as CSSProperties}>
      {strewn('shadows', 6, (random, key) => (
        <Sprite
          key={key}
          x={width * between(random, 0.3, 0.8)}
          y={shore + depth * (0.22 + key * 0.12)}
          reach={34}
          beat={(key * 0.37) % 1}
          className={key % 2 ? styles.glideBack : styles.glide}
        >
          <g transform={`scale(${0.55 + key * 0.13})`}>
            <Swimmer />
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
