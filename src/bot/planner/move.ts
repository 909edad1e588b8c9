import type { Command } from '../../rules/commands'

/** Why the planner wants a move. `gain` is the share by which it expects the defence to grow. */
export type Reason =
  | { why: 'mineOre'; ore: number }
  | { why: 'treasure'; gold: number }
  | { why: 'coverRoute'; steps: number }
  | { why: 'buildMaze'; routeChange: number }
  | { why: 'combine' | 'shortenChain' | 'matchQuality'; gain: number }
  /** Here `gain` is the share of each enemy's health that the planned pours would take. */
  | { why: 'thinMargin'; gain: number }
  | {
      why:
        | 'prospect'
        | 'moreOre'
        | 'wastesOre'
        | 'bestKeep'
        | 'weakKeep'
        | 'poorStones'
        | 'wishIngredient'
        | 'stackUp'
        | 'noRoom'
        | 'ready'
    }

export interface Move {
  command: Command
  reason: Reason
}

/** Either can be switched off, to measure how much it matters. */
export interface Skills {
  mazing: boolean
  orePlanning: boolean
}
