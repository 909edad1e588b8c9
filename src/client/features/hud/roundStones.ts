import type { Run, Tower } from '../../../rules/run'

/** This round's stones, in the tray's order. */
export function roundStones({ board, phase }: Run): Tower[] {
  // An old tower that took in one of the stones is fresh too, and needs their place more than the walls do.
  const fresh = board.towers.filter((tower) => tower.fresh)
  const spare = fresh.filter((tower) => tower.kind === 'WALL').slice(0, fresh.length - phase.stonesPlaced)
  return fresh.filter((tower) => !spare.includes(tower))
}
