import type { CraftedKind, TowerKind } from './towers'

/** Each crafted tower and the three different kinds, all of one quality, that make it. */
export const RECIPES: Record<CraftedKind, readonly TowerKind[]> = {
  SILVER: ['TA', 'PA', 'NI'],
  MALACHITE: ['PA', 'PE', 'PO'],
  VOLCANO: ['PE', 'DE', 'NU'],
  LIGHTHOUSE: ['TO', 'DE', 'PO'],
  JADE: ['TE', 'NI', 'NU'],
  THUNDER: ['TE', 'TO', 'PE'],
  BOW: ['TA', 'TO', 'NU'],
  FIREWORKS: ['TA', 'PA', 'PO'],
  AMBER: ['NI', 'PO', 'NU'],
  BELL: ['TE', 'PA', 'DE'],
  MIRROR: ['SILVER', 'TO', 'TE'],
  ROOST: ['MALACHITE', 'TA', 'NI'],
}

/** The only ones outside the campaign. */
export const CLASSIC_RECIPES: readonly CraftedKind[] = ['SILVER', 'MALACHITE', 'VOLCANO', 'LIGHTHOUSE', 'JADE']
