import type { ElementName } from '../../../../content/elements'

/** On a grid of 24. `shape` takes the element's colour, `shade` and `gleam` lie over it, and `lines` are stroked. */
interface Drawing {
  shape: string
  shade?: string
  gleam?: string
  lines?: string
  /** The colour of gleam and lines. */
  accent: string
  /** An outline, for an element as dark as the panel. */
  rim?: string
}

const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

export const ELEMENT_DRAWINGS: Record<ElementName, Drawing> = {
  stone: {
    shape: 'M2 17l3-9 7-4 7 3 3 10-4 4H6z',
    shade: 'M14 12l5-5 3 10-4 4h-6z',
    gleam: 'M5 8l7-4 7 3-5 5z',
    accent: '#b4b4bd',
  },
  sand: {
    shape: `M1 21c5-2 7-11 11-11s6 9 11 11z${dot(12, 6.5, 1.1)}${dot(11, 2.8, 0.9)}`,
    shade: 'M12 10c4 0 6 9 11 11H13c2-3 1-7-1-11z',
    gleam: dot(10, 15, 0.8) + dot(7.5, 18.5, 0.8) + dot(11, 19, 0.7),
    accent: '#fff3cf',
  },
  wood: {
    shape: 'M7 6h11c6 0 6 13 0 13H7zM12 7l3-5 3 1-2 4z',
    shade: 'M7 15h15c-.5 2-2 4-4 4H7z',
    gleam: `M7 6c-7 0-7 13 0 13s7-13 0-13zM7 9.5c3 0 3 6 0 6s-3-6 0-6z`,
    lines: 'M14.5 10h4M15 13h2',
    accent: '#e3b070',
    rim: '#b8702f',
  },
  metal: {
    shape: 'M3 3h18v5h-6v8h6v5H3v-5h6V8H3z',
    shade: 'M9 8h6v8h-3v-6H9zM3 19.5h18V21H3z',
    gleam: 'M3 3h18v1.5H3zM3 16h6v1.2H3zM15 16h6v1.2h-6z',
    accent: '#eef1f7',
  },
  ice: {
    shape: 'M12 2l9 5v10l-9 5-9-5V7z',
    shade: 'M12 12l9-5v10l-9 5z',
    gleam: 'M12 2l9 5-9 5-9-5z',
    lines: 'M5.5 12v3.5l2 1',
    accent: '#ffffff',
  },
  glass: {
    shape: 'M5 2h14v5c0 4-2.5 6.5-6 7v6h4v2H7v-2h4v-6c-3.5-.5-6-3-6-7z',
    shade: 'M6.5 3.5h11V7c0 7.5-11 7.5-11 0z',
    lines: 'M9 8.5l3-3.5M12 9.5l2.5-3',
    accent: '#ffffff',
  },
  water: {
    shape: 'M12 1.5c3 5 7.5 8.5 7.5 13.5a7.5 7.5 0 0 1-15 0C4.5 10 9 6.5 12 1.5z',
    lines: 'M8 15a4 4 0 0 0 3.5 4',
    accent: '#cfe6ff',
    rim: '#7fa3ff',
  },
  oil: {
    shape: 'M5 4c0-2.5 14-2.5 14 0v16c0 2.5-14 2.5-14 0z',
    gleam: 'M12 9.5c1 1.7 2.2 2.5 2.2 3.8a2.2 2.2 0 0 1-4.4 0c0-1.3 1.2-2.1 2.2-3.8z',
    lines: 'M5 6.5c4 1.5 10 1.5 14 0M5 17c4 1.5 10 1.5 14 0',
    accent: '#d9c25a',
    rim: '#a39a4a',
  },
  lava: {
    shape: `M1 22L9 9h6l8 13z${dot(12, 4, 2)}${dot(6.5, 4.5, 1.2)}${dot(17.5, 5, 1.2)}`,
    shade: 'M1 22l5-8 3 4 3-2 3 4 3-6 5 8z',
    gleam: 'M9 9h6l1 2-2 3-2-2-2 3-2-4z',
    accent: '#ffd23e',
  },
  moltenMetal: {
    shape: 'M2 6l9-4 4 6c3 0 4 3 4 10 5 1 4 4-2 4s-7-3-1.5-4c0-4 0-6-1.5-6.5L7 15z',
    shade: 'M2 6l9-4 4 6-1 3.5L7 15z',
    lines: 'M14.5 9.7c2.5.3 2.7 4 2.7 10',
    accent: '#fff6d6',
  },
  steam: {
    shape: 'M4 20h16v2H4z',
    lines: 'M7 17c-4-5 4-7 0-12M12 17c-4-6 4-9 0-15M17 17c-4-5 4-7 0-12',
    accent: '#f2f5fa',
  },
  smoke: {
    shape: `M7 15a4.3 4.3 0 0 1-.5-8.5 5.5 5.5 0 0 1 10.5-.3A4.4 4.4 0 0 1 17.5 15z${dot(10, 18.5, 1.9)}${dot(5.5, 21.3, 1.2)}`,
    lines: 'M9.5 7.5a3 3 0 0 1 3.5-2',
    accent: '#b9b6c6',
    rim: '#a09db0',
  },
  fire: {
    shape: 'M12 1c1 5 8 8 8 14a8 7.5 0 0 1-16 0c0-3 1.5-5 3-6.5.3 1.5 1 2.5 2 3C8.5 7 10 3 12 1z',
    gleam: 'M12.5 11.5c.5 2.5 3.5 3.5 3.5 6.5a4 3.7 0 0 1-8 0c0-2.5 3-3.5 4.5-6.5z',
    accent: '#ffe93e',
  },
  spark: {
    shape: 'M12 1l2.2 8.8L23 12l-8.8 2.2L12 23l-2.2-8.8L1 12l8.8-2.2z',
    gleam: dot(12, 12, 2),
    lines: 'M5 5l2 2M19 5l-2 2M5 19l2-2M19 19l-2-2',
    accent: '#fffbe0',
  },
  electricity: { shape: 'M15 1L4 14h6.5L9 23l11-13.5h-6.7z', gleam: 'M15 1L4 14h3z', accent: '#e6ffff' },
  clone: {
    shape: 'M2 2h13v7h7v13H9v-7H2z',
    shade: 'M2 2h13v7H9v6H2z',
    lines: 'M15.5 12.5v6M12.5 15.5h6',
    accent: '#064d12',
  },
  void: {
    shape: dot(12, 12, 9.5),
    lines: 'M12 12c1.5-1 2.5 1.5.5 2.5s-4.5-1-3.5-4 6-4 8 0',
    accent: '#d3a6ff',
    rim: '#a05ff0',
  },
}
