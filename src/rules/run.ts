import type { Priority } from '../content/attacks'
import type { Purchase } from '../content/economy'
import type { Vein } from '../content/energy'
import type { Difficulty, Mode } from '../content/modes'
import type { OnlineMode } from '../content/online'
import type { PourElement } from '../content/pours'
import type { BaseGem, CraftedKind, TowerKind } from '../content/towers'
import type { World } from '../content/worlds'
import type { Hex } from '../lib/hex'
import type { Terrain } from './map/terrain'

/** A run between waves: plain data, changed only by `apply` and `finishWave`. */
export interface Run {
  settings: RunSettings
  player: Player
  phase: Phase
  board: Board
}

export interface RunSettings {
  mode: Mode
  seed: string
  /** Counts only in the campaign. */
  difficulty: Difficulty
  /** Meadow if absent. */
  world?: Exclude<World, 'meadow'>
  /** The run is a field of a match, and `team` players share it. Its seed is then blank. */
  online?: { mode: OnlineMode; team: number }
}

export interface Player {
  health: number
  /** All the experience ever earned; the level follows from it. */
  experience: number
  gold: number
  /** The kind wished for as the next gem. */
  wish: BaseGem | null
  /** Added to the count of the campaign's waves; it may be negative. */
  extraEnemies: number
  /** Practice only: enemies that get through do no harm. */
  invulnerable: boolean
  totals: RunTotals
}

export interface RunTotals {
  wavesCleared: number
  kills: number
  eliteKills: number
  leaks: number
  ticks: number
  damage: number
  oreUsed: number
  goldEarned: number
  crafted: CraftedKind[]
  merges: number
  bought: Record<Purchase, number>
  /** The pours that waves were fought with, and their part of `damage`. Absent until there has been one. */
  pours?: { count: number; damage: number }
}

export const PHASE_NAMES = ['build', 'select', 'wave', 'won', 'lost'] as const
export type PhaseName = (typeof PHASE_NAMES)[number]

export interface Phase {
  name: PhaseName
  /** The wave being prepared or fought; at the end of a run, the last one fought. */
  wave: number
  stonesPlaced: number
  /** Ids of the stones that the player has marked to keep, oldest choice first. */
  chosen: number[]
  /** Bought this round. Counted only online. */
  rerolls?: number
}

export interface Board {
  map: GameMap
  ore: OreHex[]
  /** In the order of placing, which is the order of their ids. */
  towers: Tower[]
  links: Link[]
  /** Links that the player dragged, newest first. They outlast a blackout, so they are kept apart from `links`. */
  dragged: Link[]
  nextTowerId: number
  /** How many auras can count for one tower. Without it, all do. */
  mostAuras?: number
  /** Where the keeper last walked to, if it has moved. `keeperOf` gives where it stands. */
  keeper?: Hex
  /** Since the last boss. */
  treasureTaken?: true
  /** For the coming wave, in the order of pouring. Absent if there are none. */
  pours?: Pour[]
}

export interface Pour {
  at: Hex
  element: PourElement
}

export interface GameMap {
  /** Wherever one can stand, on all levels. */
  tiles: Hex[]
  entry: Hex
  exit: Hex
  checkpoints: Hex[]
  terrain?: Terrain
}

export interface OreHex {
  at: Hex
  vein: Vein
  capacity: number
  reserve: number
  /** What the last wave took. */
  used: number
}

export interface Tower {
  id: number
  kind: TowerKind
  quality: number
  at: Hex
  /** One of this round's stones, or crafted from one. */
  fresh: boolean
  /** Fresh by way of a recipe or a merge, and so sure to be kept. */
  combined: boolean
  priority: Priority
  /** Waves in which it did the most damage. Each adds to its damage. */
  stars: number
  damage: number
  /** In the last wave. */
  waveDamage: number
  kills: number
  /** In co-op, the seat that it belongs to. Old walls are everybody's. */
  owner?: number
  /** A teammate's, as this player sees it: one of their round's stones, or a tower that stands. */
  foreign?: 'stone' | 'tower'
  /** Placed online, and a fresh wall until the server tells what it is. */
  veiled?: true
}

/** The ids of two towers, the lower first. */
export type Link = [number, number]
