import type { CSSProperties, ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { draws, fill, units } from './paint'
import { PLANT_SHAPES } from './plantShapes'
import styles from './Scenery.module.css'

/** Its place across the tank in percent, its height, and the only shape of tank that has room for it. */
export type Planting = [kind: keyof typeof PLANT_SHAPES, across: number, height: number, only?: 'wide' | 'tall']

interface PlantsProps {
  plants: Planting[]
  /** How far up the sand they stand. */
  root: number
  haze: number
}

/** One row. Each plant is a picture of its own, so that swaying it paints nothing. */
export function Plants({ plants, root, haze }: PlantsProps): ReactNode {
  return plants.map(([kind, across, height, only]) => {
    const random = draws(kind, across, root)
    const style = {
      left: `${across}%`,
      bottom: units(root),
      // A bush keeps to the scale of the stones, and a tall plant reaches for the surface.
      height:
        kind === 'sword' || kind === 'bamboo' ? units(height) : `calc(${height * 0.7}cqh + ${units(height * 0.3)})`,
      animationDuration: `${between(random, 3.5, 6)}s`,
      animationDelay: `${between(random, -9, 0)}s`,
      '--haze': `${haze}%`,
    } as CSSProperties
    return (
      <svg key={across} viewBox="-20 -200 40 200" className={styles.plant} style={style} data-only={only}>
        {PLANT_SHAPES[kind](random).map(({ colour, path }, index) => (
          <path key={index} d={path} style={fill(colour)} />
        ))}
      </svg>
    )
  })
}
