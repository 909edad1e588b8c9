import type { CSSProperties } from 'react'
import { seededDraws } from '../../../../lib/random'

/** The scenery is scattered by chance, and the same at every visit. */
export const draws = seededDraws('tank')

/** A daylight colour as it is seen at this hour, and through as much water as `--haze` says. */
export const lit = (colour: string): string =>
  `color-mix(in oklab, color-mix(in oklab, ${colour}, #171a58 calc(var(--dark) * 58%)), var(--deeps) var(--haze, 0%))`

export const fill = (colour: string): CSSProperties => ({ fill: lit(colour) })

export const units = (count: number): string => `calc(${count} * var(--u))`

export const xy = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** An ellipse, as a part of a path. */
export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${xy(x - across, y)}a${xy(across, down)} 0 1 0 ${xy(2 * across, 0)}a${xy(across, down)} 0 1 0 ${xy(-2 * across, 0)}`
