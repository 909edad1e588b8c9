import type { PourElement, PourHarm } from '../../content/pours'
import type { TowerKind } from '../../content/towers'

// Shared by the board and by the portraits in the panels, so that the two always match.

export const TOWER_COLOURS: Record<TowerKind, string> = {
  TA: '#ff4538',
  TE: '#b56bff',
  TO: '#dff4ff',
  PA: '#ff9147',
  PE: '#8f7bff',
  PO: '#cfe9f5',
  DE: '#ff9eac',
  NI: '#58c4ff',
  NU: '#b9e64a',
  SILVER: '#eaf0fc',
  MALACHITE: '#1fd39a',
  VOLCANO: '#ff7a1f',
  LIGHTHOUSE: '#fff1b8',
  JADE: '#63d97c',
  THUNDER: '#ffe94d',
  BOW: '#7fa2ff',
  FIREWORKS: '#ff6fb0',
  AMBER: '#ffa21f',
  BELL: '#6fd6c4',
  MIRROR: '#f0d9ff',
  ROOST: '#4fb4e8',
  MINER: '#e6b455',
  WALL: '#8a92b0',
}

export const POUR_COLOURS: Record<PourElement | PourHarm, string> = {
  water: '#4fc3ff',
  oil: '#b58ae0',
  lava: '#ff6a1f',
  fire: '#ffb02e',
  electricity: '#fff56b',
  steam: '#eef4ff',
}

/** A plinth's trim, from the first quality: stone, bronze, silver, moonstone and gold. */
const QUALITY_COLOURS = ['#8790ab', '#d08a50', '#cfe0f5', '#d9a0ff', '#ffd24a'] as const

export const qualityColour = (quality: number): string => QUALITY_COLOURS[quality - 1] ?? QUALITY_COLOURS[0]
