export const TRAIT_IDS = [
  'flying',
  'evasion',
  'shield',
  'rush',
  'regeneration',
  'blink',
  'disarm',
  'thief',
  'armourAura',
] as const

export type Trait = (typeof TRAIT_IDS)[number]

export const TRAITS = {
  /** Goes straight from checkpoint to checkpoint at this level, over walls, ore and links. */
  flying: { level: 1 },
  /** The chance to dodge a projectile, unless slowed or trapped. */
  evasion: { chance: 0.35 },
  /** Blocks this many hits, of any size. Poison gets through. */
  shield: { hits: 12 },
  /** Runs faster for the last `seconds` of `every`, unless slowed. */
  rush: { factor: 2.5, seconds: 2, every: 5 },
  /** Heals this share of its health a second, unless poisoned. */
  regeneration: { share: 0.01 },
  /** Jumps along its path when hit, at most once in `every` seconds. A trapping hit starts that wait again. */
  blink: { hexes: 4, every: 5 },
  /** Towers this close cannot fire, unless an aura covers them. */
  disarm: { radius: 1 },
  /** Takes this share of a hex's capacity a second from each source this close. */
  thief: { radius: 2, share: 0.004 },
  /** Others this close gain this share of its better armour, against both types. */
  armourAura: { radius: 2, share: 1 },
} satisfies Record<Trait, object>

/** From this wave on, any enemy but a boss may come as an elite. */
export const ELITES = { fromWave: 11, chance: 0.04, health: 2.5, gold: 4 }
