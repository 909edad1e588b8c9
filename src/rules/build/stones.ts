import { FIRST_QUALITY, LUCK_STEPS, type LuckStep } from '../../content/qualities'
import { LOOT_TABLES, ROUND } from '../../content/round'
import { BASE_GEMS, type BaseGem } from '../../content/towers'
import { pickWeighted, type DrawSource, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import { levelOf } from '../level'
import { isCampaign } from '../mode'
import type { Phase, Player, Run } from '../run'

export const nextStoneIsMiner = ({ wave, stonesPlaced }: Phase): boolean =>
  stonesPlaced === 0 && wave <= ROUND.lastMinerWave

function atLevel<Row extends { level: number }>(table: readonly Row[], { experience }: Player): Row {
  const { level } = levelOf(experience)
  return required(
    table.findLast((row) => row.level <= level),
    `row for level ${level}`,
  )
}

/** The odds of each quality, and of a wish, at the keeper's level. */
export const luckOf = (player: Player): LuckStep => atLevel(LUCK_STEPS, player)

export function drawGem(player: Player, random: Random, except?: BaseGem): BaseGem {
  const { weights } = atLevel(LOOT_TABLES, player)
  return pickWeighted(
    random,
    BASE_GEMS.filter((kind) => kind !== except).map((kind) => ({ kind, weight: weights[kind] })),
  ).kind
}

function drawQuality(player: Player, random: Random): number {
  return pickWeighted(
    random,
    luckOf(player).odds.map((weight, index) => ({ weight, quality: FIRST_QUALITY + index })),
  ).quality
}

/** `place` tells this draw from all others. A wish that fails gives any other kind, so its chance is exact. */
export function drawStone(
  run: Run,
  draws: DrawSource,
  place: readonly number[],
  wish?: BaseGem,
): { kind: BaseGem; quality: number } {
  const { player } = run
  const granted = wish !== undefined && draws('wish', ...place)() < luckOf(player).wish
  return {
    kind: granted ? wish : drawGem(player, draws('stone', ...place), wish),
    quality: isCampaign(run) ? drawQuality(player, draws('quality', ...place)) : FIRST_QUALITY,
  }
}
