import type { CSSProperties } from 'react'
import { seededDraws } from '../../../../lib/random'

/** The scenery is scattered by chance, and the same at every visit. */
export const draws = seededDraws('tank')

/** What moonlight leaves of red, green and blue, and what it adds. */
const MOONLIGHT = [
  [0.42, 6],
  [0.46, 10],
  [0.56, 52],
] as const

function moonlit(hex: string): string {
  const channel = (index: number): number => parseInt(hex.slice(1 + 2 * index, 3 + 2 * index) || 'ff', 16)
  const channels = MOONLIGHT.map(([kept, added], index) => Math.round(channel(index) * kept + added))
  return `rgb(${channels.join(' ')} / ${(channel(3) / 255).toFixed(2)})`
}

/** A daylight colour (#rrggbb or #rrggbbaa) as it is seen at this hour, through as much water as `--haze` says. */
export const lit = (hex: string): string =>
  `color-mix(in oklab, color-mix(in oklab, ${hex}, ${moonlit(hex)} var(--night-share)), var(--deeps) var(--haze, 0%))`

export const fill = (colour: string): CSSProperties => ({ fill: lit(colour) })

export const units = (count: number): string => `calc(${count} * var(--u))`

export const xy = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** An ellipse, as a part of a path. */
export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${xy(x - across, y)}a${xy(across, down)} 0 1 0 ${xy(2 * across, 0)}a${xy(across, down)} 0 1 0 ${xy(-2 * across, 0)}`
