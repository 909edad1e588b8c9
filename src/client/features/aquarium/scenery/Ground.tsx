import type { CSSProperties, ReactNode } from 'react'
import { between } from '../../../../lib/random'
import { draws, fill, lit, oval, times, units } from './paint'
import styles from './Scenery.module.css'

interface DuneProps {
  /** The crest, from x = 0 to 100 in a box 100 high. */
  crest: string
  height: number
  colours: [top: string, foot: string]
  haze: number
}

export function Dune({ crest, height, colours, haze }: DuneProps): ReactNode {
  const id = `dune-${height}`
  const style = { height: units(height), '--haze': `${haze}%` } as CSSProperties
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" className={styles.strip} style={style}>
      <linearGradient id={id} x2="0" y2="1">
        {colours.map((colour, index) => (
          <stop key={colour} offset={index * 0.8} style={{ stopColor: lit(colour) }} />
        ))}
      </linearGradient>
      <path d={`${crest}V100H0Z`} fill={`url(#${id})`} />
    </svg>
  )
}

const PEBBLE_COLOURS = ['#5d5a86', '#8b84ab', '#b5806a', '#4f7f8c', '#d9cbb8', '#756a94']

interface PebblesProps {
  /** Of each colour. */
  count: number
  /** Their radius, and how far up the sand they lie. */
  size: [number, number]
  band: [number, number]
}

/** A strip wider than any tank, of which each shows the middle. */
export function Pebbles({ count, size, band }: PebblesProps): ReactNode {
  return (
    <svg
      viewBox="0 -200 3200 200"
      preserveAspectRatio="xMidYMax slice"
      className={styles.strip}
      style={{ height: units(20) }}
    >
      {PEBBLE_COLOURS.map((colour) => {
        const random = draws(colour, count)
        const stones = times(count, () => ({
          x: random() * 3200,
          y: -10 * between(random, ...band),
          r: 10 * between(random, ...size),
        }))
        const all = (down: number, across: number, tall: number): string =>
          stones.map(({ x, y, r }) => oval(x, y + down * r, across * r, tall * r)).join('')
        return (
          <g key={colour}>
            <path d={all(0.35, 1.1, 0.5)} fill="#15103a" opacity={0.3} />
            <path d={all(0, 1, 0.66)} style={fill(colour)} />
            <path d={all(-0.28, 0.6, 0.26)} style={fill('#ffffff')} opacity={0.25} />
          </g>
        )
      })}
    </svg>
  )
}
