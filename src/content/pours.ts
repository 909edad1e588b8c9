import type { ElementName } from './elements'
import type { TowerKind } from './towers'

export const POUR_ELEMENTS = ['water', 'oil', 'lava'] as const satisfies readonly ElementName[]
export type PourElement = (typeof POUR_ELEMENTS)[number]

export const POUR_PRICES: Record<PourElement, number> = { water: 25, oil: 30, lava: 60 }

/** For one wave. Pours take shares of health, so without a limit a full purse would beat any wave. */
export const MOST_POURS = 8

/** What an enemy's speed is multiplied by. */
export const POUR_SLOWS: Partial<Record<ElementName, number>> = { oil: 0.6 }

/** The share of its full health that an enemy loses each second to what is on its hex. Armour and shields do not help. */
export const POUR_HARMS = { lava: 0.02, fire: 0.02, electricity: 0.02, steam: 0.05 } satisfies Partial<
  Record<ElementName, number>
>
export type PourHarm = keyof typeof POUR_HARMS

/** While it has power, such a tower acts as this element on every pour in its range. */
export const TOWER_AGENTS: Partial<Record<TowerKind, ElementName>> = { VOLCANO: 'lava' }
