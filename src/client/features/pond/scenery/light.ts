import { clamp } from '../../../../lib/maths'

/** By day, in the middle of twilight, and at night. */
const PALETTE = {
  'sky-top': ['#3585dc', '#3b3585', '#0b0e36'],
  sky: ['#7cc8f5', '#d4649a', '#241c66'],
  'sky-low': ['#dff5f4', '#ffc47a', '#6a3f9c'],
  cloud: ['#ffffff', '#ffd6b4', '#7a62b8'],
  'cloud-shade': ['#c6e0f7', '#ea92a0', '#4d3b92'],
  far: ['#86a5d4', '#8c5596', '#3c3186'],
  'far-shade': ['#6f8cc4', '#6f4385', '#2b2468'],
  'far-green': ['#7fcfae', '#a07a98', '#47649f'],
  'water-far': ['#b4ecec', '#ffb88a', '#6552b0'],
  water: ['#38b4c4', '#a1578f', '#1f3a88'],
  'water-near': ['#12688c', '#2e2c6c', '#0c1a48'],
  glint: ['#ffffff', '#ffe6b0', '#d6d0ff'],
  moss: ['#7cca62', '#7b9450', '#2f7c6c'],
  leaf: ['#42a35a', '#446c4b', '#1e5c5c'],
  'leaf-shade': ['#24714c', '#2a4342', '#123a45'],
  bamboo: ['#9bd860', '#96a64c', '#46a478'],
  stone: ['#d3d1d8', '#c7a0a4', '#8882b6'],
  'stone-shade': ['#8f91aa', '#7e617e', '#4c477e'],
  blossom: ['#ffd0e0', '#ffb2ba', '#e08ccb'],
  'blossom-shade': ['#f794bb', '#d66e98', '#9a52a6'],
  vermilion: ['#ee4c32', '#dc3f2e', '#d23a40'],
  wood: ['#d69e66', '#b8784f', '#8a5e60'],
  'wood-shade': ['#84542f', '#63392f', '#432a3f'],
  flame: ['#6c6478', '#ffdf8e', '#ffe9a8'],
} as const

/** The scenery's colours as CSS variables, with how far the stars are out and the lamps are lit. */
export function lightAt(darkness: number): Record<string, string | number> {
  const from = darkness < 0.5 ? 0 : 1
  const share = Math.round((darkness * 2 - from) * 100)
  const colours = Object.entries(PALETTE).map(
    ([name, tones]) => [`--${name}`, `color-mix(in oklab, ${tones[from]}, ${tones[from + 1]} ${share}%)`] as const,
  )
  return {
    ...Object.fromEntries(colours),
    '--stars': clamp(darkness * 1.8 - 0.8, 0, 1),
    '--lamps': clamp(darkness * 2.5 - 0.5, 0, 1),
  }
}
