import { Color, LinearSRGBColorSpace } from 'three'

const parsed = new Map<string, Readonly<Color>>()

/**
 * A CSS colour as the shaders want it. They light and blend in display space, like a painter, so the channels are
 * taken as they stand: naming three's working space is what turns its conversion off.
 */
export function rgb(css: string): Readonly<Color> {
  let colour = parsed.get(css)
  if (!colour) parsed.set(css, (colour = new Color().setStyle(css, LinearSRGBColorSpace)))
  return colour
}

export const blend = (from: string, to: string, share: number): Color => rgb(from).clone().lerp(rgb(to), share)

/** `blend`, as a CSS colour. */
export const mix = (from: string, to: string, share: number): string =>
  `#${blend(from, to, share).getHexString(LinearSRGBColorSpace)}`

/** A brightness is the same in every channel. */
export const channelsOf = (tint: number | Readonly<Color>): Pick<Color, 'r' | 'g' | 'b'> =>
  typeof tint === 'number' ? { r: tint, g: tint, b: tint } : tint
