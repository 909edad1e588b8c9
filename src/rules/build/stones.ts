import { LOOT_TABLES, ROUND, type LootTable } from '../../content/round'
import type { BaseGem } from '../../content/towers'
import { pickWeighted, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import { levelOf } from '../level'
import type { Phase, Player } from '../run'

export const nextStoneIsMiner = ({ wave, stonesPlaced }: Phase): boolean =>
  stonesPlaced === 0 && wave <= ROUND.lastMinerWave

function lootTableOf({ experience }: Player): LootTable {
  const { level } = levelOf(experience)
  return required(
    LOOT_TABLES.findLast((table) => table.level <= level),
    'loot table',
  )
}

export const drawGem = (player: Player, random: Random): BaseGem =>
  pickWeighted(random, lootTableOf(player).stones).kind
