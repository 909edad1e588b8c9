/** The stops of the heat view, from the coldest. Lightness rises from the room's temperature, both ways. */
export const HEAT_SCALE: readonly { degrees: number; colour: string }[] = [
  { degrees: -100, colour: '#c8f4ff' },
  { degrees: 0, colour: '#2f7fe0' },
  { degrees: 20, colour: '#3a3488' },
  { degrees: 100, colour: '#a32c9b' },
  { degrees: 300, colour: '#e8424f' },
  { degrees: 800, colour: '#ff9419' },
  { degrees: 1200, colour: '#ffdf4d' },
  { degrees: 2000, colour: '#ffffff' },
]
