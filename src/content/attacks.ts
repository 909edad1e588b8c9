export type DamageType = 'physical' | 'magical' | 'pure'

export type HitEffect =
  | { type: 'slow'; factor: number; seconds: number }
  | { type: 'poison'; damagePerSecond: number; seconds: number }
  /** Shards of `share` of the hit fly at up to `targets` others within `radius` hexes. */
  | { type: 'burst'; share: number; targets: number; radius: number }
  /** `damage` is that of a lone stack. */
  | { type: 'jade'; damage: number; seconds: number }
  /** The whole hit lands on everyone else within `radius` hexes too. */
  | { type: 'blast'; radius: number }
  /** Holds an enemy still. It cannot be trapped again until `rest` seconds after it is free. */
  | { type: 'trap'; seconds: number; rest: number }
  /** The enemy takes this share more from every tower, after armour. */
  | { type: 'expose'; share: number; seconds: number }

/** How an attack reaches its targets. */
export type Delivery =
  | { type: 'projectile'; targets: number }
  /** One projectile, at a target that is held out to `hold` × range. */
  | { type: 'turret'; hold: number; turnRate: number }
  | { type: 'laser' }
  /** A laser that holds its target, and adds `step` of its damage with each shot at it, up to `most` times. */
  | { type: 'focus'; step: number; most: number }
  /** Instant, jumping to the nearest other within `reach` hexes, and keeping `falloff` of its damage each time. */
  | { type: 'chain'; jumps: number; reach: number; falloff: number }
  /** Instant, through the target and everyone else in range within `width` units of that line. */
  | { type: 'ray'; width: number }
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
  effect?: HitEffect
  /** It cannot hit anything nearer than this many hexes. */
  minRange?: number
  /** What its damage to flyers is multiplied by; at 0 it does not aim at them. */
  againstFlyers?: number
  /** From the ground, it also reaches into tunnels. */
  underground?: true
}

/** `n` stacks deal `damage × n × growth^(n−1)` a second. In the campaign `n` counts `mostInCampaign` at most for that. */
export const JADE_STACKS = { growth: 1.1, slowPerStack: 0.05, slowest: 0.1, mostInCampaign: 10 }

/**
 * In the campaign only a tower's strongest auras count, this many. A heap of them would make any tower fast enough to
 * need no maze.
 */
export const MOST_AURAS_IN_CAMPAIGN = 3

export const PROJECTILES = { speed: 200, hitRadius: 15 }

export const PRIORITIES = ['nearest', 'first', 'strongest', 'weakest'] as const
export type Priority = (typeof PRIORITIES)[number]
