import type { Purchase } from '../../../content/economy'
import { BASE_GEMS } from '../../../content/towers'
import { required } from '../../../lib/required'
import { isCandidate } from '../../../rules/build/keep'
import { isOldWall } from '../../../rules/build/towers'
import type { Command, Refusal } from '../../../rules/commands'
import type { Board, Run } from '../../../rules/run'
import { refusalOf } from '../../../rules/preview'

export const PURCHASE_KEYS: Partial<Record<Purchase, string>> = { reroll: 'X', downgrade: 'K', miner: 'M' }

/** The purchase at its likeliest target. With none, it aims at the gate, for the rules to say what is lacking. */
function bestTry({ towers, map }: Board, purchase: Purchase): Command {
  switch (purchase) {
    case 'reroll':
      return { type: 'reroll' }
    case 'wish':
      return { type: 'wish', kind: required(BASE_GEMS[0]) }
    case 'downgrade': {
      const [finest] = towers.filter(isCandidate).sort((a, b) => b.quality - a.quality)
      return { type: 'downgrade', at: finest?.at ?? map.entry }
    }
    case 'miner':
      return { type: 'buyMiner', at: towers.find(isOldWall)?.at ?? map.entry }
  }
}

/** Why a purchase cannot be made now, wherever it is aimed. */
export const obstacleTo = (run: Run, purchase: Purchase): Refusal | undefined =>
  refusalOf(run, bestTry(run.board, purchase))
