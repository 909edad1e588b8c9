import type { ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { Sprite, strewn } from './Layer'
import styles from './Scenery.module.css'
import type { Point, Stage } from './stage'

/** Hours that the sun or the moon is up on either side of its height. */
const HALF_ARC = 7.6

/** The sun is highest at 12 and the moon at 0. Once set, either is hidden by the water. */
function placeOf({ width, shore, tall }: Stage, hour: number, highestAt: number): Point & { up: boolean } {
  const along = (((hour - highestAt + 36) % 24) - 12) / HALF_ARC
  const rise = shore * (tall ? 0.6 : 0.72)
  return {
    x: width * (0.61 + along * 0.03),
    y: shore + 10 - (rise + 10) * (1 - Math.abs(along) ** 2.4),
    up: Math.abs(along) < 1.05,
  }
}

interface LightsProps {
  stage: Stage
  hour: number
}

export function SunAndMoon({ stage, hour }: LightsProps): ReactNode {
  const [sun, moon] = [placeOf(stage, hour, 12), placeOf(stage, hour, 0)]
  return (
    <>
      {moon.up && (
        <Sprite {...moon} reach={100} className={styles.starry}>
          <circle r="100" fill="url(#pond-milk)" opacity="0.8" />
          <circle r="27" fill="#fff8e0" />
          <path d="M-15-9a6 6 0 1 0 .1 0M5-17a4 4 0 1 0 .1 0M9 3a8 7 0 1 0 .1 0M-8 12a3 3 0 1 0 .1 0" fill="#eadfc8" />
        </Sprite>
      )}
      {sun.up && (
        <Sprite {...sun} reach={150}>
          <circle r="150" fill="url(#pond-glow)" className={styles.lamp} />
          <circle r="90" fill="url(#pond-milk)" />
          <circle r="34" fill="#fff6c8" opacity="0.35" />
          <circle r="26" fill="#fffbe0" />
        </Sprite>
      )}
    </>
  )
}

/** Their path on the water, in two sets of glints that shine by turns. */
export function Glitter({ stage, hour }: LightsProps): ReactNode {
  const sun = placeOf(stage, hour, 12)
  const { x } = sun.up ? sun : placeOf(stage, hour, 0)
  return [0, 0.5].map((beat) => (
    <Sprite key={beat} x={x} y={stage.shore} reach={60} beat={beat} className={styles.shimmer}>
      {strewn(`glitter ${beat}`, 22, (random, key) => (
        <ellipse
          key={key}
          cx={(random() - random()) * (20 + key * 2.6)}
          cy={4 + key * (3 + key * 0.22) + random() * 5}
          rx={between(random, 5, 13 + key * 0.6)}
          ry={0.6 + key * 0.03}
          fill="var(--glint)"
          opacity={0.9 - key * 0.035}
        />
      ))}
    </Sprite>
  ))
}
