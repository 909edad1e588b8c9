/** The scene's own colours. Those of towers and enemies are shared with the panels, in ui/colours.ts. */
export const PALETTE = {
  white: '#ffffff',
  ink: '#0d0c22',
  paper: '#fff4dc',
  stone: '#8790ab',
  darkStone: '#474e6e',
  moss: '#5c9a68',
  brass: '#e6b455',
  vermilion: '#f0482e',
  roof: '#34406b',
  lamplight: '#ffb04d',
  flame: '#ffe6a3',
  ore: '#2f8cff',
  oreLight: '#a5e6ff',
  link: '#ffc300',
  hazard: '#ff6a2a',
  route: '#ffe2ae',
  newRoute: '#6ff7ff',
  allowed: '#6dff9e',
  refused: '#ff4a55',
  selected: '#ffd166',
  range: '#dcecff',
  ingredient: '#ff9ff0',
  physical: '#ff6436',
  magical: '#c069ff',
  pure: '#a8e2ff',
  slow: '#4aa8ff',
  poison: '#c2f03c',
  jade: '#4cf08c',
  flight: '#a8ecff',
  shield: '#7fd8ff',
  rush: '#ffb070',
  blink: '#d9a0ff',
  goal: '#ffa94d',
  hint: '#7dffe0',
} as const

export const WISH_COLOURS = ['#ff6f91', '#ffd95e', '#6fd6ff', '#fff4dc', '#c79bff']

export const TIMBER = ['#6a4030', '#d39a58'] as const

/** Stone, bronze, silver, moonstone and gold. */
const QUALITY_COLOURS = ['#8790ab', '#d08a50', '#cfe0f5', '#d9a0ff', '#ffd24a']

export const qualityColour = (quality: number): string => QUALITY_COLOURS[quality - 1] ?? PALETTE.paper
