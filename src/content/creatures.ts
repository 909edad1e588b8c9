import type { Trait } from './traits'

/** A creature has the speed of its role, and the role's armour grown with the waves. */
interface Creature {
  id: string
  role: 'MAGIC_RESIST' | 'PHYSICAL_RESIST' | 'FAST' | 'NORMAL' | 'BOSS'
  /** On Normal. Set with `npm run balance`, so that no wave is a wall of its own. */
  health: number
  traits: readonly Trait[]
}

export const FIRST_CREATURE_WAVE = 11

/** The campaign's waves 11 to 50, in order. */
export const CREATURES = [
  { id: 'MOTH', role: 'MAGIC_RESIST', health: 400, traits: [] },
  { id: 'CRAB', role: 'PHYSICAL_RESIST', health: 436, traits: [] },
  { id: 'HARE', role: 'FAST', health: 261, traits: [] },
  { id: 'BAT', role: 'NORMAL', health: 310, traits: ['flying'] },
  { id: 'KAPPA', role: 'BOSS', health: 7057, traits: [] },
  { id: 'JELLYFISH', role: 'MAGIC_RESIST', health: 615, traits: [] },
  { id: 'BEETLE', role: 'PHYSICAL_RESIST', health: 670, traits: [] },
  { id: 'WEASEL', role: 'FAST', health: 402, traits: ['evasion'] },
  { id: 'DARUMA', role: 'NORMAL', health: 478, traits: ['shield'] },
  { id: 'TENGU', role: 'BOSS', health: 10859, traits: ['evasion'] },
  { id: 'SNOW_MAIDEN', role: 'MAGIC_RESIST', health: 946, traits: [] },
  { id: 'BOAR', role: 'PHYSICAL_RESIST', health: 1032, traits: ['rush'] },
  { id: 'SWALLOW', role: 'FAST', health: 618, traits: ['flying'] },
  { id: 'MUSHROOM', role: 'NORMAL', health: 735, traits: ['regeneration'] },
  { id: 'SKELETON', role: 'BOSS', health: 16708, traits: ['shield'] },
  { id: 'FACELESS', role: 'MAGIC_RESIST', health: 1456, traits: ['evasion'] },
  { id: 'TEAPOT', role: 'PHYSICAL_RESIST', health: 1588, traits: ['blink'] },
  { id: 'WHEEL', role: 'FAST', health: 952, traits: ['rush'] },
  { id: 'LUTE', role: 'NORMAL', health: 1132, traits: ['disarm'] },
  { id: 'SERPENT', role: 'BOSS', health: 25708, traits: ['regeneration'] },
  { id: 'OWL', role: 'MAGIC_RESIST', health: 2241, traits: ['flying'] },
  { id: 'RAT', role: 'PHYSICAL_RESIST', health: 2443, traits: ['thief'] },
  { id: 'CAT', role: 'FAST', health: 1464, traits: ['blink'] },
  { id: 'SAMURAI', role: 'NORMAL', health: 1741, traits: ['armourAura'] },
  { id: 'CHIMERA', role: 'BOSS', health: 39555, traits: ['disarm'] },
  { id: 'DREAM_EATER', role: 'MAGIC_RESIST', health: 3449, traits: ['regeneration'] },
  { id: 'LION_DOG', role: 'PHYSICAL_RESIST', health: 3759, traits: ['shield', 'rush'] },
  { id: 'MONKEY', role: 'FAST', health: 2253, traits: ['thief', 'evasion'] },
  { id: 'TREE_SPIRIT', role: 'NORMAL', health: 2680, traits: ['blink', 'regeneration'] },
  { id: 'DRAGON', role: 'BOSS', health: 60860, traits: ['flying'] },
  { id: 'SCROLL', role: 'MAGIC_RESIST', health: 5307, traits: ['shield', 'disarm'] },
  { id: 'CATFISH', role: 'PHYSICAL_RESIST', health: 5784, traits: ['regeneration', 'rush'] },
  { id: 'KIRIN', role: 'FAST', health: 3467, traits: ['blink', 'armourAura'] },
  { id: 'FIREFLY', role: 'NORMAL', health: 4123, traits: ['flying', 'evasion'] },
  { id: 'SPIDER', role: 'BOSS', health: 93642, traits: ['thief', 'blink'] },
  { id: 'PHOENIX', role: 'MAGIC_RESIST', health: 8165, traits: ['flying', 'regeneration'] },
  { id: 'CENTIPEDE', role: 'PHYSICAL_RESIST', health: 8900, traits: ['disarm', 'thief'] },
  { id: 'WOLF', role: 'FAST', health: 5335, traits: ['rush', 'shield'] },
  { id: 'IMP', role: 'NORMAL', health: 6344, traits: ['armourAura', 'evasion'] },
  { id: 'STORM_GOD', role: 'BOSS', health: 144079, traits: ['shield', 'rush', 'disarm'] },
] as const satisfies readonly Creature[]
