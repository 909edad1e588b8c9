import type { Attack, DamageType, Delivery } from './attacks'

export interface TowerSpec {
  /** In hexes. */
  range: number
  attack?: Attack
  aura?: { rateFactor: number; costPerSecond: number }
}

const SINGLE: Delivery = { type: 'projectile', targets: 1 }
const TWIN: Delivery = { type: 'projectile', targets: 2 }
/** Its head turns at `turnRate` radians a second, but no shot waits for that. */
export const TURRET = { type: 'turret', hold: 1.4, turnRate: 8 } as const satisfies Delivery

type Figures = [damage: number, damageType: DamageType, rate: number, range: number, cost: number]

function gun(
  [damage, damageType, rate, range, cost]: Figures,
  delivery: Delivery,
  extras?: Partial<Attack>,
): TowerSpec {
  return { range, attack: { damage, damageType, rate, cost, delivery, ...extras } }
}

// At the first quality. The figures are damage, its type, shots a second, range and cost.
const BASE = {
  TA: gun([25, 'physical', 1, 3, 0.06], TURRET),
  TE: gun([25, 'magical', 1, 3, 0.07], SINGLE),
  TO: gun([20, 'pure', 1, 3, 0.04], SINGLE),
  PA: gun([18, 'physical', 1, 3, 0.08], TWIN),
  PE: gun([18, 'magical', 1, 3, 0.06], TWIN),
  PO: gun([15, 'pure', 1, 3, 0.1], TWIN),
  DE: { range: 2, aura: { rateFactor: 2, costPerSecond: 0.05 } },
  NI: gun([1, 'pure', 1.67, 3, 0.09], SINGLE, { effect: { type: 'slow', factor: 0.5, seconds: 2 } }),
  NU: gun([1, 'pure', 0.8, 3, 0.07], SINGLE, { effect: { type: 'poison', damagePerSecond: 10, seconds: 2 } }),
} satisfies Record<string, TowerSpec>

const CRAFTED = {
  SILVER: gun([55, 'physical', 1.2, 4, 0.15], { type: 'laser' }),
  MALACHITE: gun(
    [20, 'magical', 1.1, 4, 0.3],
    { type: 'projectile', targets: 3 },
    { effect: { type: 'burst', share: 0.4, targets: 4, radius: 1.5 } },
  ),
  VOLCANO: gun(
    [40, 'physical', 4, 2, 0.25],
    { type: 'area' },
    { continuous: true, againstFlyers: 0, underground: true },
  ),
  LIGHTHOUSE: gun(
    [140, 'pure', 24, 4, 0.2],
    { type: 'sector', width: Math.PI / 2, turnRate: 1.5 },
    { continuous: true },
  ),
  JADE: gun([5, 'magical', 1, 4, 0.12], SINGLE, { effect: { type: 'jade', damage: 10, seconds: 5 } }),
  THUNDER: gun([60, 'magical', 0.8, 3, 0.2], { type: 'chain', jumps: 4, reach: 2.5, falloff: 0.8 }),
  BOW: gun([130, 'physical', 0.4, 6, 0.25], { type: 'ray', width: 15 }),
  FIREWORKS: gun([85, 'physical', 0.5, 7, 0.3], SINGLE, { minRange: 3, effect: { type: 'blast', radius: 1.5 } }),
  AMBER: gun([45, 'pure', 1, 4, 0.1], SINGLE, { effect: { type: 'trap', seconds: 1, rest: 2 } }),
  BELL: gun([30, 'magical', 0.5, 3, 0.15], { type: 'area' }, { effect: { type: 'expose', share: 0.3, seconds: 3 } }),
  MIRROR: gun([50, 'pure', 2, 4, 0.12], { type: 'focus', step: 0.25, most: 3 }),
  ROOST: gun([45, 'magical', 1, 8, 0.15], { type: 'projectile', targets: 3 }, { againstFlyers: 3 }),
} satisfies Record<string, TowerSpec>

export type BaseGem = keyof typeof BASE
export type CraftedKind = keyof typeof CRAFTED
export type TowerKind = BaseGem | CraftedKind | 'MINER' | 'WALL'

export const TOWERS: Record<TowerKind, TowerSpec> = { ...BASE, ...CRAFTED, MINER: { range: 0 }, WALL: { range: 0 } }

export const BASE_GEMS = Object.keys(BASE) as readonly BaseGem[]
export const CRAFTED_KINDS = Object.keys(CRAFTED) as readonly CraftedKind[]
export const TOWER_KINDS = Object.keys(TOWERS) as readonly TowerKind[]

/** What the energy network counts as an attacking tower: any gem, the aura's too. */
export const isGem = (kind: TowerKind): boolean => kind !== 'MINER' && kind !== 'WALL'

export const isCrafted = (kind: TowerKind): kind is CraftedKind => Object.hasOwn(CRAFTED, kind)
