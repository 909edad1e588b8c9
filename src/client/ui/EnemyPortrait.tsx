import type { ReactNode } from 'react'
import { ENEMIES, type EnemyKind, type Role } from '../../content/enemies'
import { ENEMY_COLOURS } from './colours'
import { Portrait, type Drawing } from './Portrait'

const dot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`

const DRAWINGS: Record<Role, Drawing> = {
  NORMAL_WEAK: {
    base: 'M14 3h12v4H14zM14 33h12v4H14z',
    body: 'M13 7h14c8 6 8 20 0 26H13C5 27 5 13 13 7z',
    shade: 'M9 12h22v1H9zM9 28h22v1H9zM27 7c8 6 8 20 0 26h-3c6-7 6-19 0-26z',
    ink: `${dot(15, 18, 2)}${dot(24, 18, 2)}M15 23h9c-1 5-8 5-9 0z`,
  },
  NORMAL: {
    base: 'M19 27h2v9h5v2H15v-2h4z',
    body: 'M20 2l15 25-8 2-7-1-7 1-8-2z',
    shade: 'M20 2l15 25-8 2zM20 2l-7 27-1-.3z',
    shine: dot(20, 18, 5),
    ink: dot(20, 18, 2.2),
  },
  TOUGH: {
    body: `${dot(10, 10, 5)}${dot(30, 10, 5)}M20 9c9 0 14 6 17 16-5 7-10 10-17 10S8 32 3 25C6 15 11 9 20 9z`,
    shade: 'M6 25c2-8 9-9 12-4l-6 8zM34 25c-2-8-9-9-12-4l6 8z',
    shine: 'M20 23c4 2 6 6 5 10-3 2-7 2-10 0-1-4 1-8 5-10z',
    ink: `${dot(13, 22, 1.8)}${dot(27, 22, 1.8)}${dot(20, 28, 2.2)}`,
  },
  MAGIC_RESIST: {
    body: 'M2 13l6-5 7 15L24 3l4 19 10-9-7 18-11 4-9-5-4-17z',
    shade: 'M24 3l4 19-8 13zM2 13l6-5-1 5z',
    shine: 'M15 23L24 3l-5 24z',
  },
  PHYSICAL_RESIST: {
    base: `${dot(34, 23, 5)}M7 27h6v7H7zM21 27h6v7h-6z`,
    body: 'M2 28C2 6 31 6 31 28z',
    shade: 'M13 16h7l3 6-3 6h-7l-3-6z',
    shine: 'M6 20c2-4 5-6 9-7-3 2-6 4-9 7z',
    ink: dot(35.5, 22, 1.2),
  },
  FAST: {
    body: 'M6 2l10 9h8l10-9 2 20-16 15L4 22z',
    shade: 'M8 7l5 5-5 4zM32 7l-5 5 5 4z',
    shine: 'M4 22l11 4 5 11zM36 22l-11 4-5 11z',
    ink: `M10 19l7 3-1 2zM30 19l-7 3 1 2z${dot(20, 34, 2)}`,
  },
  BOSS: {
    base: 'M7 1l9 10-7 4zM33 1l-9 10 7 4z',
    body: 'M11 10h18l6 10-3 13-12 5-12-5-3-13z',
    shade: 'M29 10l6 10-3 13-12 5c8-7 10-16 9-28z',
    shine: 'M12 24l3 5h-3zM28 24l-3 5h3z',
    ink: 'M9 16l9 4-6 3zM31 16l-9 4 6 3zM12 29h16c-3 6-13 6-16 0z',
  },
}

export const EnemyPortrait = ({ kind, size = 36 }: { kind: EnemyKind; size?: number }): ReactNode => (
  <Portrait drawing={DRAWINGS[ENEMIES[kind].role]} colour={ENEMY_COLOURS[kind]} size={size} />
)
