import { PRICES, REROLL_PRICE_RISE, type Purchase } from '../../content/economy'
import { FIRST_QUALITY } from '../../content/qualities'
import type { DrawSource } from '../../lib/random'
import { endBuild, isCandidate } from '../build/keep'
import { withTower } from '../build/place'
import { drawStone } from '../build/stones'
import { isOldWall, towerAt, withChanged } from '../build/towers'
import type { Change, CommandOf, Outcome, Refusal } from '../commands'
import { isCampaign } from '../mode'
import type { Player, Run } from '../run'

export function priceOf({ totals }: Player, purchase: Purchase): number {
  return PRICES[purchase] + (purchase === 'reroll' ? REROLL_PRICE_RISE * totals.bought.reroll : 0)
}

/** Why a purchase cannot be made, whatever it is aimed at. */
export function purchaseRefusal(run: Run, purchase: Purchase): Refusal | undefined {
  if (!isCampaign(run)) return { code: 'campaignOnly' }
  const price = priceOf(run.player, purchase)
  return run.player.gold < price ? { code: 'cannotAfford', price, gold: run.player.gold } : undefined
}

function paid(purchase: Purchase, { run, events }: Change): Change {
  const { player } = run
  const bought = { ...player.totals.bought, [purchase]: player.totals.bought[purchase] + 1 }
  const gold = player.gold - priceOf(player, purchase)
  return {
    run: { ...run, player: { ...player, gold, totals: { ...player.totals, bought } } },
    events: [{ type: 'bought', purchase }, ...events],
  }
}

/** Charges for a purchase only if both the purse and the rules allow it. */
function buy(run: Run, purchase: Purchase, carryOut: () => Outcome): Outcome {
  const refusal = purchaseRefusal(run, purchase)
  const outcome = refusal ? { refusal } : carryOut()
  return 'refusal' in outcome ? outcome : paid(purchase, outcome)
}

/** Draws this round's stones again where they stand. A miner and whatever went into a recipe stay as they are. */
export const reroll = (run: Run, draws: DrawSource): Outcome =>
  buy(run, 'reroll', () => {
    const stones = run.board.towers.filter(isCandidate)
    if (stones.length === 0) return { refusal: { code: 'nothingToReroll' } }
    const attempt = run.player.totals.bought.reroll + 1
    const redrawn = stones.map((stone, slot) => ({
      ...stone,
      ...drawStone(run, draws, [run.phase.wave, slot, attempt]),
    }))
    return {
      run: endBuild({ ...run, board: withChanged(run.board, redrawn) }),
      events: redrawn.map(({ at, kind, quality }) => ({ type: 'placed', at, kind, quality })),
    }
  })

/** The wish hangs until the next gem is placed, also into the next round. */
export const wish = (run: Run, { kind }: CommandOf<'wish'>): Outcome =>
  buy(run, 'wish', () =>
    run.player.wish
      ? { refusal: { code: 'alreadyWished' } }
      : { run: { ...run, player: { ...run.player, wish: kind } }, events: [] },
  )

/** Lowers one of this round's stones to any lesser quality, each as likely as the others. */
export const downgrade = (run: Run, { at }: CommandOf<'downgrade'>, draws: DrawSource): Outcome =>
  buy(run, 'downgrade', () => {
    const stone = towerAt(run.board, at)
    if (!stone || !isCandidate(stone)) return { refusal: { code: 'notAStone' } }
    if (stone.quality === FIRST_QUALITY) return { refusal: { code: 'lowestQuality' } }
    const random = draws('downgrade', run.phase.wave, run.player.totals.bought.downgrade)
    const quality = FIRST_QUALITY + Math.floor(random() * (stone.quality - FIRST_QUALITY))
    return {
      run: { ...run, board: withChanged(run.board, [{ ...stone, quality }]) },
      events: [{ type: 'downgraded', at, kind: stone.kind, quality }],
    }
  })

/** A miner in place of an old wall. It is none of the round's stones and takes no keep. */
export const buyMiner = (run: Run, { at }: CommandOf<'buyMiner'>): Outcome =>
  buy(run, 'miner', () => {
    if (!isOldWall(towerAt(run.board, at))) return { refusal: { code: 'needsOldWall' } }
    const board = withTower(run.board, { kind: 'MINER', at })
    return 'refusal' in board
      ? board
      : { run: { ...run, board }, events: [{ type: 'placed', at, kind: 'MINER', quality: FIRST_QUALITY }] }
  })
