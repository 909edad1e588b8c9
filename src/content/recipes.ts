import type { CraftedKind, TowerKind } from './towers'

/** Each crafted tower and the three different kinds that make it. */
export const RECIPES: Record<CraftedKind, readonly TowerKind[]> = {
  SILVER: ['TA', 'PA', 'NI'],
  MALACHITE: ['PA', 'PE', 'PO'],
  VOLCANO: ['PE', 'DE', 'NU'],
  LIGHTHOUSE: ['TO', 'DE', 'PO'],
  JADE: ['TE', 'NI', 'NU'],
}
