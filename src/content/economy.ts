export const GOLD = {
  /** For a kill in waves 1–10, 11–20 and so on; the last holds from then on. */
  perKill: [5, 10, 15, 20, 25],
  wavesPerStep: 10,
  perBoss: 150,
}

export const PRICES = { reroll: 300, wish: 200, downgrade: 200, miner: 250 }

export type Purchase = keyof typeof PRICES

/** Each reroll of a run costs this much more than the one before. */
export const REROLL_PRICE_RISE = 50

/** The tower with the most damage in a wave gains a star, worth this share of its damage. */
export const MVP = { bonus: 0.1, most: 10 }

/** What starfall multiplies each ore hex's capacity by in the campaign, and where that stops. */
export const VEIN_GROWTH = { factor: 1.42, largest: 1000 }
