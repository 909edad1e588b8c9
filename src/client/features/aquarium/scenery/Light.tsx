import type { CSSProperties, ReactNode } from 'react'
import { FULL_TURN } from '../../../../lib/maths'
import { between } from '../../../../lib/random'
import styles from './Light.module.css'
import { draws, oval, times, units, xy } from './paint'

const [COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT] = [24, 6, 140, 30]

/** Rounded cells on an uneven honeycomb. */
function net(name: string): string {
  function corner(column: number, row: number): [number, number] {
    const random = draws(name, column, row)
    const zigzag = (column + row) % 2 === 0 ? 0.16 : -0.16
    return [
      (column / 2 + between(random, -0.26, 0.26)) * CELL_WIDTH,
      (row + zigzag + between(random, -0.42, 0.42)) * CELL_HEIGHT,
    ]
  }

  function cell(column: number, row: number): string {
    const corners = times(6, (index) => (index < 3 ? corner(column + index, row) : corner(column + 5 - index, row + 1)))
    const sides = corners.map(([x, y], index) => {
      const [nextX, nextY] = corners[(index + 1) % 6] ?? [x, y]
      return { bend: xy(x, y), middle: xy((x + nextX) / 2, (y + nextY) / 2) }
    })
    return `M${sides[5]?.middle}${sides.map(({ bend, middle }) => `Q${bend} ${middle}`).join('')}`
  }

  return times(ROWS, (row) => times(COLUMNS, (column) => cell(2 * column - ((row + 1) % 2), row)).join('')).join('')
}

/** Two nets of light that slide over each other: on the sand, or under the surface. */
export function Caustics({ on }: { on: 'sand' | 'surface' }): ReactNode {
  return (
    <div className={styles.caustics} data-on={on}>
      {['near', 'far'].map((name) => (
        <svg key={name} viewBox="100 12 3000 150" preserveAspectRatio="xMidYMid slice">
          <path d={net(name)} />
        </svg>
      ))}
    </div>
  )
}

export function Shafts(): ReactNode {
  const random = draws('shafts')
  return (
    <div className={styles.shafts}>
      {[14, 31, 44, 62, 80].map((left) => (
        <i
          key={left}
          style={{
            left: `${left}%`,
            width: units(between(random, 8, 20)),
            animationDelay: `${-left / 7}s`,
            animationDuration: `${between(random, 5, 9)}s`,
          }}
        />
      ))}
    </div>
  )
}

const WAVE = `M0 0V10${'q25 -5 50 0t50 0'.repeat(24)}V0Z`

export function Surface(): ReactNode {
  return ['far', 'near'].map((name) => (
    <svg key={name} viewBox="0 0 2400 15" preserveAspectRatio="xMinYMin slice" className={styles.wave} data-wave={name}>
      <path d={WAVE} />
    </svg>
  ))
}

export function Motes(): ReactNode {
  return [31, 43].map((seconds) => {
    const random = draws('motes', seconds)
    const specks = times(60, () => {
      const radius = between(random, 0.7, 2)
      return oval(random() * 1000, random() * 1000, radius, radius)
    })
    return (
      <svg
        key={seconds}
        viewBox="0 0 1000 1000"
        preserveAspectRatio="xMidYMid slice"
        className={styles.motes}
        style={{ animationDuration: `${seconds}s`, animationDirection: seconds > 40 ? 'reverse' : 'normal' }}
      >
        <path d={specks.join('')} />
      </svg>
    )
  })
}

/** A column of them, rising from a place so many percent across. */
export function Bubbles({ across, count }: { across: number; count: number }): ReactNode {
  const random = draws('bubbles', across)
  return times(count, (index) => {
    const seconds = between(random, 6, 10)
    const style = {
      left: `${across}%`,
      width: units(between(random, 1, 2.4)),
      animationDuration: `${seconds}s`,
      animationDelay: `${(-seconds * index) / count}s`,
      '--stray': units(2.5 * Math.sin(random() * FULL_TURN)),
    } as CSSProperties
    return <i key={index} className={styles.bubble} style={style} />
  })
}
