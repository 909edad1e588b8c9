import type { ReactNode } from 'react'
import { fill, oval } from './paint'

// Each is drawn in a box of 100 by 100, and stands on its lower edge.

const shapes = (...parts: [colour: string, path: string][]): ReactNode =>
  parts.map(([colour, path]) => <path key={path} d={path} style={fill(colour)} />)

const SHADOW = '#1a164633'

export const TORII = shapes(
  [SHADOW, oval(50, 97, 44, 4)],
  ['#e2503c', 'M25 20h7l-2 76h-9ZM68 20h7l4 76h-9ZM10 37h80v7H10ZM46 22h8v16h-8Z'],
  ['#a92f36', 'M29.5 20H32l-2 76h-3ZM72.5 20H75l4 76h-3ZM10 42h80v2H10Z'],
  ['#f06a48', 'M7 16q43 8 86 0l-2 8q-41 6-82 0Z'],
  ['#2c2446', 'M0 6q50 13 100 0l-4 10q-46 9-92 0ZM20 85h11v12H19ZM69 85h11l1 12H69ZM44 26h12v14H44Z'],
  ['#f2cf7a', 'M46 28h8v10h-8ZM20 84h11v1.5H20ZM69 84h11v1.5H69ZM31 48q19 11 38 0v2.5q-19 11-38 0Z'],
  ['#fff6e4', 'M38 53h3l-1 4h2l-2 7-2-5h-1ZM49 56h3l-1 4h2l-2 7-2-5h-1ZM59 53h3l-1 4h2l-2 7-2-5h-1Z'],
  ['#58b06c', 'M8 7.5q14 3 28 4.3-2 4-6 2-2 5-6 1-4 3-6-2-7 1-10-5.3ZM14 98q2-8 8-5 5-4 8 1 5-1 6 4Z'],
)

export const LANTERN = shapes(
  [SHADOW, oval(50, 97, 32, 4)],
  ['#a9a5c4', 'M28 98l3-9h38l3 9ZM41 90l2-28h14l2 28ZM29 55h42l-6 9H35ZM35 33h30v23H35Z'],
  ['#77729f', 'M58 89h11l3 9H59ZM52 64h5l2 25h-6ZM60 55h11l-6 9h-8ZM35 33h30v4H35ZM43 64h14v3H43Z'],
  ['#3b3560', 'M39 38h22v15H39Z'],
  ['#b9b6d2', 'M16 28q22-1 30-15h8q8 14 30 15l-4 6H20ZM50 1q9 8 4 13h-8q-5-5 4-13Z'],
  ['#837eaa', 'M52 13h2q8 14 30 15l-4 6H20l-1.5-2.5H62Q55 24 52 13Z'],
  ['#58b06c', 'M20 27.5q18-2 25-13 4 5-1 8 1 6-6 5-3 5-8 2-6 2-10-2ZM25 98q1-8 8-7 5-5 9 1 6 0 6 6Z'],
)

export const LANTERN_FLAME = <path d="M39 38h10v15H39ZM51 38h10v15H51Z" fill="#ffe7a3" />

export const CRAG = shapes(
  [SHADOW, oval(52, 97, 50, 4)],
  ['#8781ad', 'M14 97l6-40 12-14 6-28 14-9 13 15 3 30 10 14 4 32Z'],
  ['#aaa5c9', 'M14 97l6-40 12-14 6-28 14-9-4 30-9 16-6 26Z'],
  ['#615c8d', 'M52 6l13 15 3 30 10 14 4 32H58l3-30-7-22Z'],
  ['#9892bb', 'M58 98l6-20 16-7 14 9 5 18ZM2 98l5-13 14-4 11 8 2 9Z'],
  ['#6b6696', 'M80 71l14 9 5 18H83l2-15ZM21 81l11 8 2 9H22Z'],
  [
    '#4fa868',
    'M37 17l1-3 14-9 11 13q-3 5-7 1-2 7-7 2-4 5-7-1-3 2-5-3ZM63 79l17-9 10 7q-4 5-8 1-3 6-8 2-6 4-11-1ZM19 58l12-15 5 5q-1 7-6 6-3 8-11 4Z',
  ],
)

export const BOULDER = shapes(
  [SHADOW, oval(50, 97, 50, 5)],
  ['#8781ad', 'M5 97l7-28 24-17 32 3 21 17 7 25Z'],
  ['#a7a2c7', 'M5 97l7-28 24-17 8 20-16 25Z'],
  ['#615c8d', 'M68 55l21 17 7 25H62l8-21Z'],
  ['#3f9660', 'M14 67l22-16 33 3 12 10q-4 8-11 3-4 9-13 3-7 8-14 0-8 6-13-1-9 5-16-2Z'],
  ['#74c574', 'M22 62l14-11 29 3q-4 7-13 4-6 6-14 1-8 6-16 3Z'],
)

export const MOSS_BALLS = shapes(
  [SHADOW, oval(50, 96, 50, 6)],
  ['#2a8456', oval(36, 68, 30, 29) + oval(78, 81, 18, 17)],
  ['#48ab62', oval(33, 63, 25, 23) + oval(76, 78, 14, 13)],
  ['#7fd07a', oval(28, 54, 13, 10) + oval(73, 73, 7, 5)],
)

/** Far off, where only an outline shows. */
export const PAGODA = shapes([
  '#2b4f86',
  'M49 0h2v16q5 9 19 10l-3 4h-9v8q6 8 19 9l-3 4H61v9q7 8 23 9l-3 4H64v27H36V73H19l-3-4q16-1 23-9v-9H26l-3-4q13-1 19-9v-8h-9l-3-4q14-1 19-10Z',
])

export const LILY = shapes(
  ['#1f7d5e', oval(36, 94, 35, 5) + oval(80, 96, 20, 3.5)],
  ['#63c274', oval(36, 92, 34, 4) + oval(80, 94.5, 19, 2.8)],
  ['#e9709f', 'M40 92Q20 92 16 80q16 0 24 12 8-12 24-12-4 12-24 12Z'],
  ['#ffa9c6', 'M40 92Q25 86 26 71q13 6 14 21 1-15 14-21 1 15-14 21Z'],
  ['#ffe3ee', 'M40 92q-11-12 0-26 11 14 0 26Z'],
)

/** The gilt mount of the tank's top left corner. */
export const FITTING = (
  <g stroke="#6b4212" strokeWidth={2}>
    <path d="M-2-2h102q-8 14-26 12-2 14-20 12 2 16-16 16 0 18-16 16 2 18-12 20Q12 92-2 100Z" fill="#e2b862" />
    <path d="M6 62V20Q6 6 20 6h42" fill="none" stroke="#fdeab4" />
    <path d="m23 11 3 9 9 3-9 3-3 9-3-9-9-3 9-3Z" fill="#5a1626" stroke="none" />
  </g>
)
