import { PRICES, REROLL_PRICE_RISE, type Purchase } from '../../content/economy'
import { FIRST_QUALITY } from '../../content/qualities'
import type { DrawSource } from '../../lib/random'
import { endBuild, isCandidate } from '../build/keep'
import { withTower } from '../build/place'
import { drawStone } from '../build/stones'
import { isOldWall, towerAt, withChanged } from '../build/towers'
import type { Change, CommandOf, Outcome, Refusal } from '../commands'
import { isCampaign } from '../mode'
import type { Player, Run, Tower } from '../run'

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

/** Which of the round's five a stone is. Older towers that a recipe has made fresh come before them all. */
const positionOf = ({ board, phase }: Run, stone: Tower): number =>
  board.towers
    .filter(({ fresh }) => fresh)
    .slice(-phase.stonesPlaced)
    .indexOf(stone)

/**
 * What tells a purchase's draw from all others. Alone, a player's count over the run will do. Online, rivals must
 * meet the same draws whatever they bought in earlier rounds, and whichever of the five went into a recipe.
 */
function drawKey(run: Run, stone: Tower, alone: readonly number[], ...online: readonly number[]): number[] {
  return [run.phase.wave, ...(run.settings.online ? [positionOf(run, stone), ...online] : alone)]
}

/** Draws this round's stones again where they stand. A miner and whatever went into a recipe stay as they are. */
export const reroll = (run: Run, draws: DrawSource): Outcome =>
  buy(run, 'reroll', () => {
    const stones = run.board.towers.filter(isCandidate)
    if (stones.length === 0) return { refusal: { code: 'nothingToReroll' } }
    const attempt = run.player.totals.bought.reroll + 1
    const rerolls = (run.phase.rerolls ?? 0) + 1
    const phase = run.settings.online ? { ...run.phase, rerolls } : run.phase
    const redrawn = stones.map((stone, slot) => ({
      ...stone,
      ...drawStone(run, draws, drawKey(run, stone, [slot, attempt], rerolls)),
    }))
    return {
      run: endBuild({ ...run, phase, board: withChanged(run.board, redrawn) }),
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
    const key = drawKey(run, stone, [run.player.totals.bought.downgrade], run.phase.rerolls ?? 0, stone.quality)
    const random = draws('downgrade', ...key)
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
