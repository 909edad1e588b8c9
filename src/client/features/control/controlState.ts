import type { Move } from '../../../bot/planner/move'
import type { TowerKind } from '../../../content/towers'
import type { Hex } from '../../../lib/hex'
import type { ConjuredKind } from '../../../rules/commands'
import type { Holding } from '../pours/holding'

export interface CraftPlan {
  result: TowerKind
  quality: number
  /** Ids of the ingredients; the first becomes the result. */
  picks: number[]
}

/** What a click on the board does. */
export type Tool =
  | { type: 'stone' }
  | { type: 'miner' }
  | { type: 'keeper' }
  | { type: 'pour'; holding: Holding }
  | { type: 'link'; from?: Hex }
  | { type: 'conjure'; kind: ConjuredKind }
  | ({ type: 'craft' } & CraftPlan)

/** A step that cannot be undone, waiting for a yes. */
export type Question =
  { type: 'remove'; at: Hex } | { type: 'endBuild' } | { type: 'startWave' } | { type: 'unarmed' } | { type: 'rewind' }

export type Selection = { at: Hex } | { enemy: number }

export interface ControlState {
  tool: Tool
  cursor?: Hex
  /** A finger has aimed at the cursor's hex, and a second tap confirms. */
  aimed: boolean
  /** Keys put the cursor where it is, so its hex is described to a screen reader. */
  keyed?: boolean
  /** The level switch. Without it, each hex stands for its uppermost tile. */
  level?: number
  /** Where the keeper or a stone was just sent in vain. */
  refusedAt?: Hex
  selection?: Selection
  /** Ids of towers marked with Shift as ingredients, the latest last. */
  marked: number[]
  question?: Question
  /** The primary button has said how to place a stone, and now offers to skip the rest. */
  skipOffered?: true
  /** A hint has been asked for, and has not come yet. */
  thinking?: true
  hint?: Move
  debug: boolean
}
