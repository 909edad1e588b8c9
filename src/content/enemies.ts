export const ENEMY_KINDS = [
  'NORMAL_WEAK',
  'NORMAL',
  'TOUGH',
  'MAGIC_RESIST',
  'PHYSICAL_RESIST',
  'FAST',
  'BOSS',
] as const

export type EnemyKind = (typeof ENEMY_KINDS)[number]

export interface EnemySpec {
  health: number
  /** Units a second; neighbouring hexes are 34.64 apart. */
  speed: number
  /** Taken off each hit of that type. Negative armour adds to it. */
  armour: { physical: number; magical: number }
}

export const ENEMIES: Record<EnemyKind, EnemySpec> = {
  NORMAL_WEAK: { health: 35, speed: 80, armour: { physical: 5, magical: 0 } },
  NORMAL: { health: 115, speed: 80, armour: { physical: 10, magical: 5 } },
  TOUGH: { health: 280, speed: 75, armour: { physical: 25, magical: 15 } },
  MAGIC_RESIST: { health: 240, speed: 80, armour: { physical: -20, magical: 80 } },
  PHYSICAL_RESIST: { health: 240, speed: 80, armour: { physical: 80, magical: -20 } },
  FAST: { health: 140, speed: 160, armour: { physical: 5, magical: 10 } },
  BOSS: { health: 6000, speed: 60, armour: { physical: 40, magical: 40 } },
}
