export const BASE_GEMS = ['TA', 'TE', 'TO', 'PA', 'PE', 'PO', 'DE', 'NI', 'NU'] as const
export const CRAFTED_KINDS = ['SILVER', 'MALACHITE', 'VOLCANO', 'LIGHTHOUSE', 'JADE'] as const
export const TOWER_KINDS = [...BASE_GEMS, ...CRAFTED_KINDS, 'MINER', 'WALL'] as const

export type BaseGem = (typeof BASE_GEMS)[number]
export type CraftedKind = (typeof CRAFTED_KINDS)[number]
export type TowerKind = (typeof TOWER_KINDS)[number]
export type DamageType = 'physical' | 'magical' | 'pure'

export type HitEffect =
  | { type: 'slow'; factor: number; seconds: number }
  | { type: 'poison'; damagePerSecond: number; seconds: number }
  | { type: 'burst'; share: number; targets: number; radius: number }
  | { type: 'jade'; seconds: number }

/** How an attack reaches its targets. */
export type Delivery =
  | { type: 'projectile'; targets: number; effect?: HitEffect }
  /** One projectile, at a target that is held out to `hold` × range. */
  | { type: 'turret'; hold: number; turnRate: number }
  | { type: 'laser' }
  | { type: 'area' }
  | { type: 'sector'; width: number; turnRate: number }

export interface Attack {
  damage: number
  damageType: DamageType
  /** Shots, or ticks, a second. */
  rate: number
  cost: number
  /** Damage, cost and armour count by the second, and each tick takes its share. */
  continuous?: true
  delivery: Delivery
}

export interface Aura {
  rateFactor: number
  costPerSecond: number
}

export interface TowerSpec {
  /** In hexes. */
  range: number
  attack?: Attack
  aura?: Aura
}

const single = (effect?: HitEffect): Delivery => ({ type: 'projectile', targets: 1, effect })
const twin: Delivery = { type: 'projectile', targets: 2 }

export const TOWERS: Record<TowerKind, TowerSpec> = {
  TA: {
    range: 3,
    attack: {
      damage: 25,
      damageType: 'physical',
      rate: 1,
      cost: 0.06,
      delivery: { type: 'turret', hold: 1.4, turnRate: 8 },
    },
  },
  TE: { range: 3, attack: { damage: 25, damageType: 'magical', rate: 1, cost: 0.07, delivery: single() } },
  TO: { range: 3, attack: { damage: 20, damageType: 'pure', rate: 1, cost: 0.04, delivery: single() } },
  PA: { range: 3, attack: { damage: 18, damageType: 'physical', rate: 1, cost: 0.08, delivery: twin } },
  PE: { range: 3, attack: { damage: 18, damageType: 'magical', rate: 1, cost: 0.06, delivery: twin } },
  PO: { range: 3, attack: { damage: 15, damageType: 'pure', rate: 1, cost: 0.1, delivery: twin } },
  DE: { range: 2, aura: { rateFactor: 2, costPerSecond: 0.05 } },
  NI: {
    range: 3,
    attack: {
      damage: 1,
      damageType: 'pure',
      rate: 1.67,
      cost: 0.09,
      delivery: single({ type: 'slow', factor: 0.5, seconds: 2 }),
    },
  },
  NU: {
    range: 3,
    attack: {
      damage: 1,
      damageType: 'pure',
      rate: 0.8,
      cost: 0.07,
      delivery: single({ type: 'poison', damagePerSecond: 10, seconds: 2 }),
    },
  },
  SILVER: {
    range: 4,
    attack: { damage: 55, damageType: 'physical', rate: 1.2, cost: 0.15, delivery: { type: 'laser' } },
  },
  MALACHITE: {
    range: 4,
    attack: {
      damage: 20,
      damageType: 'magical',
      rate: 1.1,
      cost: 0.3,
      delivery: { type: 'projectile', targets: 3, effect: { type: 'burst', share: 0.4, targets: 4, radius: 1.5 } },
    },
  },
  VOLCANO: {
    range: 2,
    attack: { damage: 40, damageType: 'physical', rate: 4, cost: 0.25, continuous: true, delivery: { type: 'area' } },
  },
  LIGHTHOUSE: {
    range: 4,
    attack: {
      damage: 140,
      damageType: 'pure',
      rate: 24,
      cost: 0.2,
      continuous: true,
      delivery: { type: 'sector', width: Math.PI / 2, turnRate: 1.5 },
    },
  },
  JADE: {
    range: 4,
    attack: { damage: 5, damageType: 'magical', rate: 1, cost: 0.12, delivery: single({ type: 'jade', seconds: 5 }) },
  },
  MINER: { range: 0 },
  WALL: { range: 0 },
}

/** `n` stacks deal `damage × n × growth^(n−1)` a second. */
export const JADE_STACKS = { damage: 10, growth: 1.1, slowPerStack: 0.05, slowest: 0.1 }

export const PROJECTILES = { speed: 200, hitRadius: 15 }

export const FIRST_QUALITY = 1

/** What the energy network counts as an attacking tower: any gem, the aura's too. */
export const isGem = (kind: TowerKind): boolean => kind !== 'MINER' && kind !== 'WALL'

export const isCrafted = (kind: TowerKind): kind is CraftedKind => CRAFTED_KINDS.some((crafted) => crafted === kind)
