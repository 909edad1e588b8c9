import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { seededDraws, type Random } from '../../../../lib/random'
import styles from './Scenery.module.css'
import type { Point, Stage } from './stage'

export const units = (count: number): string => `calc(var(--unit) * ${count})`

/** Things strewn by chance, the same way each time. */
export function strewn(name: string, count: number, draw: (random: Random, key: number) => ReactNode): ReactNode[] {
  const random = seededDraws('pond')(name)
  return Array.from({ length: count }, (_, key) => draw(random, key))
}

export const placed = (x: number, y: number, size = 1): string => `translate(${x} ${y}) scale(${size})`

/** A drawing as large as the stage. */
export const Layer = ({ stage, children }: { stage: Stage; children: ReactNode }): ReactNode => (
  <svg className={styles.layer} viewBox={`0 0 ${stage.width} ${stage.height}`} preserveAspectRatio="none">
    {children}
  </svg>
)

interface SpriteProps extends Point {
  /** Of the square around the origin. What is drawn may reach beyond it. */
  reach: number
  className?: string
  /** From 0 to 1: sets it apart from others with the same animation. */
  beat?: number
  children: ReactNode
}

/** A drawing with a box of its own, which moves without the layers being painted again. */
export function Sprite({ x, y, reach, className, beat = 0, children }: SpriteProps): ReactNode {
  const style = { left: units(x - reach), top: units(y - reach), width: units(2 * reach), '--offset': beat }
  return (
    <div className={clsx(styles.sprite, className)} style={style}>
      <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}>{children}</svg>
    </div>
  )
}

export const Glow = ({ x, y, reach }: Point & { reach: number }): ReactNode => (
  <circle cx={x} cy={y} r={reach} fill="url(#pond-glow)" className={styles.lamp} />
)

/** A gradient's stop. */
export const Stop = ({ at, colour, opacity }: { at: number; colour: string; opacity?: number }): ReactNode => (
  <stop offset={at} style={{ stopColor: colour, stopOpacity: opacity }} />
)
