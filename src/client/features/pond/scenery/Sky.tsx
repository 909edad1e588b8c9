import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Layer, Sprite, Stop, strewn } from './Layer'
import styles from './Scenery.module.css'
import type { Stage } from './stage'

const SPARKLE = 'M0-6Q.6-.6 6 0 .6.6 0 6-.6.6-6 0-.6-.6 0-6'

export function Sky({ stage }: { stage: Stage }): ReactNode {
  const { width, height, shore, tall } = stage
  const river = Math.hypot(width, shore) * 0.6
  return (
    <>
      <Layer stage={stage}>
        <linearGradient id="pond-sky" x2="0" y2="1">
          <Stop at={0} colour="var(--sky-top)" />
          <Stop at={0.55} colour="var(--sky)" />
          <Stop at={0.92} colour="var(--sky-low)" />
        </linearGradient>
        {Object.entries({ glow: '#ffb452', haze: '#b48cff', milk: '#cfe6ff' }).map(([name, colour]) => (
          <radialGradient key={name} id={`pond-${name}`}>
            <Stop at={0} colour={colour} opacity={0.75} />
            <Stop at={0.4} colour={colour} opacity={0.28} />
            <Stop at={1} colour={colour} opacity={0} />
          </radialGradient>
        ))}
        <rect width={width} height={Math.min(shore + 2, height)} fill="url(#pond-sky)" />
        <g className={styles.starry} fill="#fff">
          <g transform={`translate(${width * 0.48} ${shore * 0.42}) rotate(${tall ? -48 : -20})`}>
            <ellipse rx={river * 1.2} ry="85" fill="url(#pond-haze)" opacity="0.8" />
            {strewn('milk', 16, (random, key) => (
              <ellipse
                key={key}
                cx={between(random, -river, river) * 0.8}
                cy={between(random, -16, 16)}
                rx={between(random, 40, 90)}
                ry={between(random, 12, 26)}
                fill="url(#pond-milk)"
                opacity="0.4"
              />
            ))}
            {strewn('dust', 260, (random, key) => (
              <circle
                key={key}
                cx={between(random, -river, river)}
                cy={(random() - random()) * 42}
                r={0.25 + random() * 0.5}
              />
            ))}
          </g>
          {strewn('stars', 110, (random, key) => (
            <circle key={key} cx={random() * width} cy={random() * shore} r={0.4 + random() ** 3} opacity="0.8" />
          ))}
        </g>
      </Layer>
      <div className={styles.starry}>
        {strewn('bright', 8, (random, key) => (
          <Sprite
            key={key}
            x={(width * (key + random())) / 8}
            y={shore * between(random, 0.1, 0.65)}
            reach={6}
            beat={random()}
            className={styles.twinkle}
          >
            <path d={SPARKLE} fill="#fff6d8" />
          </Sprite>
        ))}
      </div>
    </>
  )
}
