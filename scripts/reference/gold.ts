import { GOLD, PRICES, REROLL_PRICE_RISE, type Purchase } from '../../src/content/economy'
import { table } from './text'

const PURCHASES: Record<Purchase, [name: string, about: string]> = {
  reroll: ['Reroll', `Draws this round's loose stones again. Each one costs ${REROLL_PRICE_RISE} more than the last.`],
  wish: ['Wish', 'May make the next gem a chosen kind; the chance is with the odds above.'],
  downgrade: ['Downgrade', "Lowers one of this round's stones to a random lesser quality."],
  miner: ['Miner', 'Takes the place of an old wall, and needs no keep.'],
}

export const killsTable = (): string =>
  table([
    ...GOLD.perKill.map((gold, step) => ({ Kill: `From wave ${step * GOLD.wavesPerStep + 1}`, Gold: gold })),
    { Kill: 'A boss', Gold: GOLD.perBoss },
  ])

export const pricesTable = (): string =>
  table(
    (Object.keys(PRICES) as Purchase[]).map((id) => {
      const [name, about] = PURCHASES[id]
      return { Purchase: name, Price: PRICES[id], Does: about }
    }),
  )
