import type { Priority } from '../content/attacks'
import type { Purchase } from '../content/economy'
import type { PourElement } from '../content/pours'
import type { BaseGem, CraftedKind, TowerKind } from '../content/towers'
import type { Hex } from '../lib/hex'
import type { PhaseName, Run } from './run'

export const CONJURED_KINDS = ['RANDOM', 'MINER', 'WALL', 'LIGHTHOUSE'] as const
export type ConjuredKind = (typeof CONJURED_KINDS)[number]

/** Everything that a player can do to a run. */
export type Command =
  | { type: 'place'; at: Hex }
  | { type: 'remove'; at: Hex }
  /** Links the tower at `at` to the one at `to`, in place of the link that led there before. */
  | { type: 'relink'; at: Hex; to: Hex }
  /** A recipe of three or a merge of two. The tower at `at` becomes the result, and the other ingredients become walls. */
  | { type: 'craft'; at: Hex; others: Hex[] }
  | { type: 'setPriority'; at: Hex; priority: Priority }
  | { type: 'reroll' }
  | { type: 'wish'; kind: BaseGem }
  | { type: 'downgrade'; at: Hex }
  | { type: 'buyMiner'; at: Hex }
  | { type: 'pour'; at: Hex; element: PourElement }
  /** Takes a hex's pours back. */
  | { type: 'mop'; at: Hex }
  /** Sends the keeper there. */
  | { type: 'walk'; at: Hex }
  | { type: 'endBuild' }
  | { type: 'toggleKeep'; at: Hex }
  | { type: 'startWave' }
  | { type: 'playOn' }
  | { type: 'conjure'; at: Hex; kind: ConjuredKind }
  | { type: 'toggleInvulnerable' }

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

/** Why a command is not legal now. The client translates it. */
export type Refusal =
  | { code: 'wrongPhase'; phase: PhaseName }
  /** `leg` is the first that would be cut: 0 leads to checkpoint I, and the last to the exit. */
  | { code: 'blocksRoute'; leg: number }
  | { code: 'keepMore'; count: number }
  | { code: 'tooManyPours'; most: number }
  | { code: 'cannotAfford'; price: number; gold: number }
  | {
      code:
        | 'offMap'
        | 'landmark'
        | 'underground'
        | 'noFooting'
        | 'inTheWay'
        | 'noWay'
        | 'occupied'
        | 'noTower'
        | 'freshStone'
        | 'notAStone'
        | 'keptAutomatically'
        | 'noKeepLeft'
        | 'noRecipe'
        | 'unpowered'
        | 'cannotLink'
        | 'alreadyLinked'
        | 'practiceOnly'
        | 'campaignOnly'
        | 'mixedQualities'
        | 'bestQuality'
        | 'lowestQuality'
        | 'nothingToReroll'
        | 'alreadyWished'
        | 'needsOldWall'
        | 'poured'
        | 'alreadyPoured'
        | 'nothingPoured'
        | 'noTargets'
        | 'noMoreWaves'
        | 'notYours'
    }

export type RunEvent =
  | { type: 'placed'; at: Hex; kind: TowerKind; quality: number }
  | { type: 'removed'; at: Hex }
  | { type: 'relinked'; at: Hex; to: Hex }
  | { type: 'crafted'; at: Hex; kind: CraftedKind; quality: number }
  | { type: 'merged'; at: Hex; kind: TowerKind; quality: number }
  | { type: 'downgraded'; at: Hex; kind: TowerKind; quality: number }
  | { type: 'bought'; purchase: Purchase }
  | { type: 'poured'; at: Hex; element: PourElement }
  | { type: 'mopped'; at: Hex; gold: number }
  | { type: 'wishAnswered'; kind: BaseGem; granted: boolean }
  | { type: 'starEarned'; at: Hex; kind: TowerKind; stars: number }
  | { type: 'walled'; at: Hex }
  /** With both ends. The events of its steps follow, in their order. */
  | { type: 'keeperWalked'; path: Hex[] }
  | { type: 'levelChanged'; at: Hex; from: number }
  /** `tunnel` is an index into the terrain's tunnels. */
  | { type: 'tunnelEntered'; at: Hex; tunnel: number }
  | { type: 'treasureTaken'; at: Hex; gold: number }
  | { type: 'waveStarted'; wave: number }
  | { type: 'waveCleared'; wave: number; leaks: number }
  | { type: 'levelReached'; level: number }
  | { type: 'starfall' }
  | { type: 'won' }
  | { type: 'lost' }

export interface Change {
  run: Run
  events: RunEvent[]
}

export interface Refused {
  refusal: Refusal
}

export type Outcome = Change | Refused
