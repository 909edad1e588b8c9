import { MOST_AURAS_IN_CAMPAIGN } from '../content/attacks'
import { STARTING_HEALTH } from '../content/round'
import type { DrawSource } from '../lib/random'
import { newTower } from './build/towers'
import { generateMap } from './map/generateMap'
import { generateOre } from './map/generateOre'
import { onlineMap, strewBoulders } from './map/onlineField'
import { isCampaign, teamSize } from './mode'
import type { Board, Phase, Run, RunSettings } from './run'

export const buildPhase = (wave: number): Phase => ({ name: 'build', wave, stonesPlaced: 0, chosen: [] })

function groundOf(settings: RunSettings, draws: DrawSource): Pick<Board, 'map' | 'ore' | 'towers'> {
  const map = settings.online ? onlineMap() : generateMap(draws('map'), settings.world)
  const ore = generateOre(map, draws('ore')).map((hex) => {
    const capacity = hex.capacity * teamSize({ settings })
    return { ...hex, capacity, reserve: capacity }
  })
  const boulders = settings.online ? strewBoulders(map, ore, draws('boulders')) : []
  return { map, ore, towers: boulders.map((at, id) => newTower(id, { kind: 'WALL', at })) }
}

export function newRun(settings: RunSettings, draws: DrawSource): Run {
  const ground = groundOf(settings, draws)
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
      ...ground,
      links: [],
      dragged: [],
      nextTowerId: ground.towers.length,
      ...(isCampaign({ settings }) && { mostAuras: MOST_AURAS_IN_CAMPAIGN }),
    },
  }
}
