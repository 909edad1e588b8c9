import { WAVE_DAMAGE, waveSpec } from '../../content/waves'
import { shuffled, type DrawSource, type Random } from '../../lib/random'
import { routeOf, type Route } from '../map/route'
import type { Board, Run } from '../run'
import type { Battle } from './battle'
import { createBattle } from './createBattle'
import { ticksIn } from './time'

/** A wave's damage in whole points, as evenly as it will go; chance decides who carries the odd ones. */
function shareOutHarm(count: number, random: Random): number[] {
  const even = Math.floor(WAVE_DAMAGE / count)
  return shuffled(
    random,
    Array.from({ length: count }, (_, index) => even + (index < WAVE_DAMAGE % count ? 1 : 0)),
  )
}

/** The battle for a run in its wave phase, at tick 0. */
export function startBattle({ board, phase, player }: Run, draws: DrawSource): Battle {
  const { enemy: kind, count, interval } = waveSpec(phase.wave)
  const path = routeOf(board).hexes
  const enemies = shareOutHarm(count, draws('wave', phase.wave)).map((harm, index) => ({
    kind,
    path,
    arrivesAt: ticksIn((index + 1) * interval),
    harm: player.invulnerable ? 0 : harm,
  }))
  return createBattle({ network: board, enemies, health: player.health, random: draws('combat', phase.wave) })
}

/** How many checkpoints the rearmost enemy has passed. */
export function litCheckpoints({ enemies }: Battle, { checkpointSteps }: Route): number {
  if (enemies.length === 0) return 0
  const rear = Math.min(...enemies.map((enemy) => enemy.progress))
  return checkpointSteps.filter((step) => step <= rear).length
}

export interface WaveResult {
  wave: number
  ticks: number
  health: number
  kills: number
  leaks: number
  damage: number
  /** With the ore and the links as the battle left them, and each tower's tally brought up to date. */
  board: Board
}

export function waveResult({ board, phase }: Run, battle: Battle): WaveResult {
  const { tick: ticks, health, kills, leaks, damage, network } = battle
  const fighters = new Map(battle.fighters.map((fighter) => [fighter.tower.id, fighter]))
  const towers = board.towers.map((tower) => {
    const fighter = fighters.get(tower.id)
    return fighter ? { ...tower, damage: tower.damage + fighter.damage, kills: tower.kills + fighter.kills } : tower
  })
  const ore = network.ore.map((hex) => ({ ...hex }))
  return {
    wave: phase.wave,
    ticks,
    health,
    kills,
    leaks,
    damage,
    board: { ...board, towers, ore, links: network.links },
  }
}
