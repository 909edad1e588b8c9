import type { Trait } from './traits'

/** A creature has the speed of its role, and the role's armour grown with the waves. */
interface Creature {
  id: string
  role: 'MAGIC_RESIST' | 'PHYSICAL_RESIST' | 'FAST' | 'NORMAL' | 'BOSS'
  /** On Normal. Set with `npm run balance`, so that no wave is a wall of its own. */
  health: number
  traits: readonly Trait[]
}

/** The campaign's waves 11 to 50, in order. */
export const CREATURES = [
  { id: 'MOTH', role: 'MAGIC_RESIST', health: 480, traits: [] },
  { id: 'CRAB', role: 'PHYSICAL_RESIST', health: 550, traits: [] },
  { id: 'HARE', role: 'FAST', health: 350, traits: [] },
  { id: 'BAT', role: 'NORMAL', health: 210, traits: ['flying'] },
  { id: 'KAPPA', role: 'BOSS', health: 15_000, traits: [] },
  { id: 'JELLYFISH', role: 'MAGIC_RESIST', health: 1600, traits: [] },
  { id: 'BEETLE', role: 'PHYSICAL_RESIST', health: 1800, traits: [] },
  { id: 'WEASEL', role: 'FAST', health: 1000, traits: ['evasion'] },
  { id: 'DARUMA', role: 'NORMAL', health: 1100, traits: ['shield'] },
  { id: 'TENGU', role: 'BOSS', health: 42_000, traits: ['evasion'] },
  { id: 'SNOW_MAIDEN', role: 'MAGIC_RESIST', health: 5400, traits: [] },
  { id: 'BOAR', role: 'PHYSICAL_RESIST', health: 5900, traits: ['rush'] },
  { id: 'SWALLOW', role: 'FAST', health: 2400, traits: ['flying'] },
  { id: 'MUSHROOM', role: 'NORMAL', health: 2800, traits: ['regeneration'] },
  { id: 'SKELETON', role: 'BOSS', health: 99_000, traits: ['shield'] },
  { id: 'FACELESS', role: 'MAGIC_RESIST', health: 17_000, traits: ['evasion'] },
  { id: 'TEAPOT', role: 'PHYSICAL_RESIST', health: 18_000, traits: ['blink'] },
  { id: 'WHEEL', role: 'FAST', health: 12_000, traits: ['rush'] },
  { id: 'LUTE', role: 'NORMAL', health: 11_000, traits: ['disarm'] },
  { id: 'SERPENT', role: 'BOSS', health: 77_000, traits: ['regeneration'] },
  { id: 'OWL', role: 'MAGIC_RESIST', health: 29_000, traits: ['flying'] },
  { id: 'RAT', role: 'PHYSICAL_RESIST', health: 43_000, traits: ['thief'] },
  { id: 'CAT', role: 'FAST', health: 26_000, traits: ['blink'] },
  { id: 'SAMURAI', role: 'NORMAL', health: 26_000, traits: ['armourAura'] },
  { id: 'CHIMERA', role: 'BOSS', health: 240_000, traits: ['disarm'] },
  { id: 'DREAM_EATER', role: 'MAGIC_RESIST', health: 85_000, traits: ['regeneration'] },
  { id: 'LION_DOG', role: 'PHYSICAL_RESIST', health: 110_000, traits: ['shield', 'rush'] },
  { id: 'MONKEY', role: 'FAST', health: 50_000, traits: ['thief', 'evasion'] },
  { id: 'TREE_SPIRIT', role: 'NORMAL', health: 42_000, traits: ['blink', 'regeneration'] },
  { id: 'DRAGON', role: 'BOSS', health: 330_000, traits: ['flying'] },
  { id: 'SCROLL', role: 'MAGIC_RESIST', health: 230_000, traits: ['shield', 'disarm'] },
  { id: 'CATFISH', role: 'PHYSICAL_RESIST', health: 170_000, traits: ['regeneration', 'rush'] },
  { id: 'KIRIN', role: 'FAST', health: 120_000, traits: ['blink', 'armourAura'] },
  { id: 'FIREFLY', role: 'NORMAL', health: 62_000, traits: ['flying', 'evasion'] },
  { id: 'SPIDER', role: 'BOSS', health: 1_000_000, traits: ['thief', 'blink'] },
  { id: 'PHOENIX', role: 'MAGIC_RESIST', health: 140_000, traits: ['flying', 'regeneration'] },
  { id: 'CENTIPEDE', role: 'PHYSICAL_RESIST', health: 350_000, traits: ['disarm', 'thief'] },
  { id: 'WOLF', role: 'FAST', health: 170_000, traits: ['rush', 'shield'] },
  { id: 'IMP', role: 'NORMAL', health: 180_000, traits: ['armourAura', 'evasion'] },
  { id: 'STORM_GOD', role: 'BOSS', health: 1_900_000, traits: ['shield', 'rush', 'disarm'] },
] as const satisfies readonly Creature[]
