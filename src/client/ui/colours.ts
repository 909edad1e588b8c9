import type { EnemyKind } from '../../content/enemies'
import type { TowerKind } from '../../content/towers'

// Shared by the board and by the portraits in the panels, so that the two always match.

export const TOWER_COLOURS: Record<TowerKind, string> = {
  TA: '#ff5a3c',
  TE: '#b56bff',
  TO: '#dff4ff',
  PA: '#f2703f',
  PE: '#8f7bff',
  PO: '#cfe9f5',
  DE: '#ffb7a8',
  NI: '#58c4ff',
  NU: '#b9e64a',
  SILVER: '#d5dcea',
  MALACHITE: '#1fd39a',
  VOLCANO: '#ff7a1f',
  LIGHTHOUSE: '#fff1b8',
  JADE: '#63d97c',
  MINER: '#ffc300',
  WALL: '#7d8f8a',
}

export const ENEMY_COLOURS: Record<EnemyKind, string> = {
  NORMAL_WEAK: '#ffcf8a',
  NORMAL: '#f0709a',
  TOUGH: '#b9855a',
  MAGIC_RESIST: '#c9b2ff',
  PHYSICAL_RESIST: '#8fb0c4',
  FAST: '#ff9a3d',
  BOSS: '#e0443e',
}
