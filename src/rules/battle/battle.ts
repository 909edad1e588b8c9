import type { Attack } from '../../content/attacks'
import type { EnemyKind, EnemySpec } from '../../content/enemies'
import type { PourHarm } from '../../content/pours'
import type { TowerSpec } from '../../content/towers'
import type { Trait } from '../../content/traits'
import type { Hex, Point } from '../../lib/hex'
import type { Random } from '../../lib/random'
import type { Wiring } from '../energy/links'
import type { Supply } from '../energy/supply'
import type { Cover } from '../map/terrain'
import type { Puddle } from '../pours/puddles'
import type { Board, OreHex, Tower } from '../run'
import type { Zones } from './Zones'

/** A fight in progress. Unlike a run it is changed in place, by the systems that `stepBattle` lists. */
export interface Battle {
  /** Ticks finished so far. */
  tick: number
  random: Random
  /** The battle's own copy of the ore and the links, which change as it goes. */
  network: Wiring & Pick<Board, 'mostAuras' | 'pours'>
  cover: Cover
  /** The unspent hexes under miners. */
  sources: OreHex[]
  /** Every trait that an enemy of this battle has, so that the others cost nothing. */
  traits: ReadonlySet<Trait>
  /** Jade stacks beyond this many add no damage. */
  mostJadeStacks: number
  /** Keys of the hexes that hurt whoever is on them. */
  hazards: { ore: Set<number>; link: Set<number> }
  /** By the keys of their hexes. */
  puddles: Map<number, Puddle>
  /** Every tower that attacks or has an aura. */
  fighters: Fighter[]
  /** Enemies yet to come, the next one first. */
  waiting: Enemy[]
  /** Enemies on the field, in the order in which they came. */
  enemies: Enemy[]
  /** The same enemies, by place. */
  zones: Zones<Enemy>
  projectiles: Projectile[]
  health: number
  kills: number
  eliteKills: number
  leaks: number
  gold: number
  /** The largest share of its route that any enemy has covered. */
  furthest: number
  /** All the damage dealt, by ore, links and pours too. */
  damage: number
  pourDamage: number
  /** What happened in the last tick. */
  events: BattleEvent[]
}

export interface Fighter extends Point {
  readonly tower: Tower
  readonly spec: TowerSpec
  /** The enemies within its range as seen from above, whether it can shoot at them or not. */
  readonly nearby: readonly Enemy[]
  /** Undefined while the tower is dark. */
  supply: Supply | undefined
  /** For an aura, the fighters that it hastens. */
  covered: Fighter[]
  /** The auras that hasten it. */
  auras: Fighter[]
  /** Shots ready; the fraction is the progress towards the next. */
  charge: number
  /** The enemy that a turret holds, or the last one that another tower shot at. */
  target: Enemy | undefined
  /** Shots in a row at that target, before the latest. */
  streak: number
  disarmed: boolean
  shots: number
  hits: number
  damage: number
  kills: number
  /** Damage that others owe to its support, and seconds of walking that it has taken from enemies. */
  added: number
  held: number
}

/** Something that moves. Its place a tick ago lets a renderer draw between ticks. */
export interface Mover {
  x: number
  y: number
  previousX: number
  previousY: number
}

export interface Enemy extends Mover {
  /** Its place in the order of coming. */
  readonly id: number
  readonly kind: EnemyKind
  readonly spec: EnemySpec
  readonly traits: Readonly<Record<Trait, boolean>>
  readonly elite: boolean
  /** Paid for killing it. */
  readonly gold: number
  readonly arrivesAt: number
  readonly path: readonly Hex[]
  /** The health that it takes on leaving by the end of its path. Without it, it stays there. */
  readonly harm: number | undefined
  readonly maxHealth: number
  health: number
  state: 'alive' | 'killed' | 'leaked'
  /** Hexes walked along the path. */
  progress: number
  at: Hex
  /** Units a second, after slows. */
  speed: number
  slow: { by: Fighter; factor: number; until: number } | undefined
  poison: { by: Fighter; damage: number; nextAt: number; until: number } | undefined
  jade: { stacks: { by: Fighter; damage: number; until: number }[]; nextAt: number } | undefined
  trapped: { by: Fighter; until: number } | undefined
  exposed: { by: Fighter; share: number; until: number } | undefined
  /** The first ticks at which it can be trapped, and can blink, again. */
  trappableAt: number
  blinksAt: number
  /** Hits that it will still block. */
  shield: number
  /** Lent by a neighbour's aura. */
  bonusArmour: number
  stealing: boolean
}

export interface Hit {
  readonly by: Fighter
  readonly attack: Attack
  readonly target: Enemy
  /** Before armour. */
  readonly damage: number
}

export interface Projectile extends Hit, Mover {
  /** A piece of a burst rather than a direct shot. */
  readonly isShard: boolean
  readonly from: Point
  readonly firedAt: number
  aim: Point
  /** The target's speed when `aim` was worked out. */
  aimedForSpeed: number
}

export type BattleEvent =
  | { type: 'shot'; by: Fighter; targets: readonly Enemy[] }
  /** A projectile, a laser or a tick of an area attack has reached an enemy. `damage` is after armour. */
  | { type: 'hit'; by: Fighter; enemy: Enemy; damage: number }
  | { type: 'blocked' | 'dodged'; by: Fighter; enemy: Enemy }
  /** `radius` is in hexes. */
  | { type: 'blast'; by: Fighter; at: Point; level: number; radius: number }
  | { type: 'blinked'; enemy: Enemy; from: Point }
  | { type: 'hurt'; cause: 'poison' | 'jade' | 'ore' | 'link' | PourHarm; enemy: Enemy }
  | { type: 'killed'; enemy: Enemy }
  | { type: 'leaked'; enemy: Enemy }
  | { type: 'oreSpent'; ore: OreHex }
