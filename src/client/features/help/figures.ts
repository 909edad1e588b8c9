import { DAY } from '../../../content/angling'
import { MVP, PRICES } from '../../../content/economy'
import { LINKS, ORE } from '../../../content/energy'
import { MEADOW } from '../../../content/meadow'
import { RUN_COINS, TANK } from '../../../content/pond'
import { MOST_POURS, POUR_PRICES } from '../../../content/pours'
import { QUALITY_SPECS } from '../../../content/qualities'
import { ROUND, STARTING_HEALTH } from '../../../content/round'
import { TOWERS } from '../../../content/towers'
import { ELITES } from '../../../content/traits'
import { WAVE_DAMAGE } from '../../../content/waves'
import { HIGH_GROUND_RANGE, KEEPER } from '../../../content/worlds'

/** The numbers that the manual and the tips quote, from the same tables as the rules'. */
export const FIGURES = {
  round: ROUND,
  health: STARTING_HEALTH,
  waveDamage: WAVE_DAMAGE,
  lanterns: MEADOW.checkpoints.length,
  regrowth: ORE.regrowth,
  minerReach: LINKS.minerReach,
  chainLoss: 1 - LINKS.chainFactor,
  opal: TOWERS.DE,
  qualityStep: QUALITY_SPECS[1]?.damage,
  star: MVP.bonus,
  prices: PRICES,
  pourPrices: POUR_PRICES,
  mostPours: MOST_POURS,
  elite: ELITES,
  highRange: HIGH_GROUND_RANGE,
  treasureKills: KEEPER.treasureKills,
  dayMinutes: DAY.minutes,
  runCoins: RUN_COINS,
  tank: TANK,
}
