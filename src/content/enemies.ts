import { CREATURES } from './creatures'
import type { Trait } from './traits'

export const CLASSIC_ENEMY_KINDS = [
  'NORMAL_WEAK',
  'NORMAL',
  'TOUGH',
  'MAGIC_RESIST',
  'PHYSICAL_RESIST',
  'FAST',
  'BOSS',
] as const

/** The part that an enemy plays, named after the Classic enemy that first played it. */
export type Role = (typeof CLASSIC_ENEMY_KINDS)[number]

export type EnemyKind = Role | 'WISP' | 'PAPER_DOLL' | 'SANDAL' | (typeof CREATURES)[number]['id']

/** Taken off each hit of that type. Negative armour adds to it. */
export interface Armour {
  physical: number
  magical: number
}

export interface EnemySpec {
  role: Role
  health: number
  /** Units a second; neighbouring hexes are 34.64 apart. */
  speed: number
  armour: Armour
  traits: readonly Trait[]
}

/** Each wave after the tenth adds this share of a role's armour. */
const ARMOUR_PER_WAVE = 0.1

function classic(role: Role, health: number, speed: number, physical: number, magical: number): EnemySpec {
  return { role, health, speed, armour: { physical, magical }, traits: [] }
}

const CLASSIC: Record<Role, EnemySpec> = {
  NORMAL_WEAK: classic('NORMAL_WEAK', 35, 80, 5, 0),
  NORMAL: classic('NORMAL', 115, 80, 10, 5),
  TOUGH: classic('TOUGH', 280, 75, 25, 15),
  MAGIC_RESIST: classic('MAGIC_RESIST', 240, 80, -20, 80),
  PHYSICAL_RESIST: classic('PHYSICAL_RESIST', 240, 80, 80, -20),
  FAST: classic('FAST', 140, 160, 5, 10),
  BOSS: classic('BOSS', 6000, 60, 40, 40),
}

const grown = CREATURES.map(({ id, role, health, traits }, index): [string, EnemySpec] => {
  const { speed, armour } = CLASSIC[role]
  const grow = (value: number): number => Math.round(value * (1 + ARMOUR_PER_WAVE * (index + 1)))
  return [
    id,
    { role, health, speed, armour: { physical: grow(armour.physical), magical: grow(armour.magical) }, traits },
  ]
})

export const ENEMIES = {
  ...CLASSIC,
  // Where Classic repeats an enemy in its first ten waves, the campaign gives the same numbers a new face.
  WISP: CLASSIC.NORMAL_WEAK,
  PAPER_DOLL: CLASSIC.NORMAL_WEAK,
  SANDAL: CLASSIC.NORMAL,
  ...Object.fromEntries(grown),
} as Record<EnemyKind, EnemySpec>

export const ENEMY_KINDS = Object.keys(ENEMIES) as EnemyKind[]
