import { MOST_AURAS_IN_CAMPAIGN } from '../content/attacks'
import { STARTING_HEALTH } from '../content/round'
import type { DrawSource } from '../lib/random'
import { generateMap } from './map/generateMap'
import { generateOre } from './map/generateOre'
import { isCampaign } from './mode'
import type { Phase, Run, RunSettings } from './run'

export const buildPhase = (wave: number): Phase => ({ name: 'build', wave, stonesPlaced: 0, chosen: [] })

export function newRun(settings: RunSettings, draws: DrawSource): Run {
  const map = generateMap(draws('map'), settings.world)
  return {
    settings,
    player: {
      health: STARTING_HEALTH,
      experience: 0,
      gold: 0,
      wish: null,
      extraEnemies: 0,
      invulnerable: false,
      totals: {
        wavesCleared: 0,
        kills: 0,
        eliteKills: 0,
        leaks: 0,
        ticks: 0,
        damage: 0,
        oreUsed: 0,
        goldEarned: 0,
        crafted: [],
        merges: 0,
        bought: { reroll: 0, wish: 0, downgrade: 0, miner: 0 },
      },
    },
    phase: buildPhase(1),
    board: {
      map,
      ore: generateOre(map, draws('ore')),
      towers: [],
      links: [],
      dragged: [],
      nextTowerId: 0,
      ...(isCampaign({ settings }) && { mostAuras: MOST_AURAS_IN_CAMPAIGN }),
    },
  }
}
