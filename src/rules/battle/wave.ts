import { JADE_STACKS } from '../../content/attacks'
import { ELITES } from '../../content/traits'
import { WAVE_DAMAGE } from '../../content/waves'
import { shuffled, type DrawSource, type Random } from '../../lib/random'
import { required } from '../../lib/required'
import { flightRouteOf, routeOf, type Route } from '../map/route'
import { isCampaign } from '../mode'
import type { Board, Run } from '../run'
import { wavePlan } from '../wavePlan'
import type { Battle } from './battle'
import { createBattle, type EnemyPlan } from './createBattle'
import { ticksIn } from './time'

/** A wave's damage in whole points, as evenly as it will go; chance decides who carries the odd ones. */
function shareOutHarm(count: number, random: Random): number[] {
  const even = Math.floor(WAVE_DAMAGE / count)
  return shuffled(
    random,
    Array.from({ length: count }, (_, index) => even + (index < WAVE_DAMAGE % count ? 1 : 0)),
  )
}

/** The way that the run's present wave takes. */
export const waveRoute = (run: Run): Route =>
  wavePlan(run).spec.traits.includes('flying') ? flightRouteOf(run.board.map) : routeOf(run.board)

function enemiesOf(run: Run, draws: DrawSource): EnemyPlan[] {
  const { enemy: kind, count, interval, spec, eliteChance, gold } = wavePlan(run)
  const path = waveRoute(run).hexes
  const eliteDraw = draws('elites', run.phase.wave)
  return shareOutHarm(count, draws('wave', run.phase.wave)).map((harm, index) => {
    const elite = eliteDraw() < eliteChance
    return {
      kind,
      path,
      elite,
      health: spec.health * (elite ? ELITES.health : 1),
      gold: gold * (elite ? ELITES.gold : 1),
      arrivesAt: ticksIn((index + 1) * interval),
      harm: run.player.invulnerable ? 0 : harm,
    }
  })
}

/** The battle for a run in its wave phase, at tick 0. */
export const startBattle = (run: Run, draws: DrawSource): Battle =>
  createBattle({
    network: run.board,
    enemies: enemiesOf(run, draws),
    health: run.player.health,
    random: draws('combat', run.phase.wave),
    mostJadeStacks: isCampaign(run) ? JADE_STACKS.mostInCampaign : Infinity,
  })

/** How many checkpoints the rearmost enemy has passed. */
export function litCheckpoints({ enemies }: Battle, { checkpointSteps }: Route): number {
  if (enemies.length === 0) return 0
  const rear = Math.min(...enemies.map((enemy) => enemy.progress))
  return checkpointSteps.filter((step) => step <= rear).length
}

export interface WaveResult extends Pick<
  Battle,
  'health' | 'kills' | 'eliteKills' | 'leaks' | 'damage' | 'pourDamage' | 'gold' | 'furthest'
> {
  wave: number
  ticks: number
  /** With the ore and the links as the battle left them, and each tower's tally brought up to date. */
  board: Board
}

function boardAfter(board: Board, { network, fighters }: Battle): Board {
  const tallies = new Map(fighters.map((fighter) => [fighter.tower.id, fighter]))
  const towers = board.towers.map((tower) => {
    const { damage = 0, kills = 0 } = tallies.get(tower.id) ?? {}
    return { ...tower, damage: tower.damage + damage, waveDamage: damage, kills: tower.kills + kills }
  })
  const ore = network.ore.map((hex, index) => ({
    ...hex,
    used: Math.max(required(board.ore[index]).reserve - hex.reserve, 0),
  }))
  return { ...board, towers, ore, links: network.links }
}

export function waveResult({ board, phase }: Run, battle: Battle): WaveResult {
  const { tick: ticks, health, kills, eliteKills, leaks, damage, pourDamage, gold, furthest } = battle
  return {
    wave: phase.wave,
    ticks,
    health,
    kills,
    eliteKills,
    leaks,
    damage,
    pourDamage,
    gold,
    furthest,
    board: boardAfter(board, battle),
  }
}
