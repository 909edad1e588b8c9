import type { Board } from '../../../rules/run'
import type { Frame } from './Reel'

export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32] as const

export interface Transport {
  paused: boolean
  speed: number
  /** The wave that a seek is on its way to. */
  seeking?: number
  /** The ending's dialog was closed, to look at the last board. */
  endingSeen?: boolean
}

/** What the viewer draws: a copy, because a battle changes in place. */
export interface ReplayView extends Frame, Transport {
  board: Board
  health: number
  gold: number
  enemiesLeft: number
  /** The wave that a seek has got to. */
  soughtTo?: number
}

export function viewOf(frame: Frame, transport: Transport): ReplayView {
  const { board, player } = frame.run
  const battle = frame.runner?.battle
  if (!battle) return { ...frame, ...transport, board, health: player.health, gold: player.gold, enemiesLeft: 0 }
  return {
    ...frame,
    ...transport,
    board: { ...board, ore: battle.network.ore.map((hex) => ({ ...hex })), links: battle.network.links },
    health: Math.max(battle.health, 0),
    gold: player.gold + battle.gold,
    enemiesLeft: battle.waiting.length + battle.enemies.length,
  }
}
