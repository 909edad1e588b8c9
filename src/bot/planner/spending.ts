import { PRICES, type Purchase } from '../../content/economy'
import { FIRST_QUALITY } from '../../content/qualities'
import { BASE_GEMS } from '../../content/towers'
import { isCandidate } from '../../rules/build/keep'
import { recipeOffers } from '../../rules/build/offers'
import { luckOf, nextStoneIsMiner } from '../../rules/build/stones'
import { withChanged } from '../../rules/build/towers'
import { priceOf, purchaseRefusal } from '../../rules/campaign/purchases'
import { best } from './best'
import { bestCombination, type Keeps } from './choosing'
import type { Move } from './move'
import type { Situation } from './situation'

/** Gold that is kept back for a miner. */
const RESERVE = PRICES.miner
/** A round that adds less than this to the defence is worth drawing again; the richer, the choosier. */
const POOR_ROUND = { gain: 0.015, perGold: 1 / 40_000 }
const WORTH_A_DOWNGRADE = 0.02
/** A wish names no quality, so it is made only for one that is at least this likely, in percent. */
const LIKELY_QUALITY = 25

const canSpare = ({ run }: Situation, purchase: Purchase): boolean =>
  !purchaseRefusal(run, purchase) && run.player.gold - priceOf(run.player, purchase) >= RESERVE

/** Before the first stone: a wish for the one gem that the best unfinished recipe lacks. */
export function makeWish(situation: Situation): Move | undefined {
  const { run } = situation
  const { phase, player } = run
  if (phase.stonesPlaced > 0 || nextStoneIsMiner(phase) || player.wish || !canSpare(situation, 'reroll'))
    return undefined
  const wishes = recipeOffers(run).flatMap(({ quality, ingredients }) => {
    const lacking = ingredients.filter(({ held }) => held.length === 0)
    const kind = BASE_GEMS.find((gem) => gem === lacking[0]?.kind)
    return kind && lacking.length === 1 && (luckOf(player).odds[quality - 1] ?? 0) >= LIKELY_QUALITY
      ? { kind, quality }
      : []
  })
  const kind = best(wishes, ({ quality }) => quality)?.item.kind
  return kind && { command: { type: 'wish', kind }, reason: { why: 'wishIngredient' } }
}

/** Only a stone of the second quality, since that is the one whose result is sure. */
export function downgradeForRecipe(situation: Situation, keeps: Keeps): Move | undefined {
  const { run } = situation
  if (!canSpare(situation, 'downgrade')) return undefined
  const stones = run.board.towers.filter((tower) => isCandidate(tower) && tower.quality === FIRST_QUALITY + 1)
  const choice = best(stones, (stone) => {
    const board = withChanged(run.board, [{ ...stone, quality: FIRST_QUALITY }])
    return (bestCombination({ ...situation, run: { ...run, board } })?.strength ?? 0) / keeps.strength - 1
  })
  if (!choice || choice.score < WORTH_A_DOWNGRADE) return undefined
  return { command: { type: 'downgrade', at: choice.item.at }, reason: { why: 'matchQuality', gain: choice.score } }
}

export function rerollPoorStones(situation: Situation, keeps: Keeps): Move | undefined {
  const { run, judge, standing } = situation
  const untouched = run.board.towers.filter(isCandidate).length === run.phase.stonesPlaced
  if (!untouched || keeps.stones.length === 0 || !canSpare(situation, 'reroll')) return undefined
  return keeps.strength / judge.strength(standing) - 1 < POOR_ROUND.gain + POOR_ROUND.perGold * run.player.gold
    ? { command: { type: 'reroll' }, reason: { why: 'poorStones' } }
    : undefined
}
