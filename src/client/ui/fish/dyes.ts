import type { Variant } from '../../../content/fish'
import { clamp, lerp } from '../../../lib/maths'
import { required } from '../../../lib/required'
import type { Hex } from './art'

const channelsOf = (colour: Hex): number[] => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))

function lightnessOf(colour: Hex): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
}

function along(ramp: readonly Hex[], share: number): Hex {
  const place = clamp(share, 0, 1) * (ramp.length - 1)
  const from = channelsOf(required(ramp[Math.floor(place)]))
  const to = channelsOf(required(ramp[Math.ceil(place)]))
  const mixed = from.map((value, index) => Math.round(lerp(value, required(to[index]), place % 1)))
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`
}

export const SPECTRUM: readonly Hex[] = ['#b45cff', '#4d8dff', '#2fdcd0', '#8ae85a', '#ffe14d', '#ff9a3d', '#ff5c8a']

/** The spectrum's colour at a place across the portrait. */
export const hueAt = (x: number): Hex => along(SPECTRUM, (x - 20) / 160)

const RAMPS: Record<Exclude<Variant, 'normal'>, readonly Hex[]> = {
  silver: ['#0c1020', '#404c68', '#8494b4', '#c4d2e6', '#fcfeff'],
  gold: ['#2c1002', '#945408', '#e4a014', '#ffd448', '#fff8c8'],
  rainbow: ['#1c0c48', '#4c2c9c', '#9a5ce0', '#ffd8f6', '#ffffff'],
}

/** A colour in a variant's metal. Dark stays dark and light stays light, so the pattern survives. */
export const dyed = (variant: Variant, colour: Hex): Hex =>
  variant === 'normal' ? colour : along(RAMPS[variant], lightnessOf(colour))
