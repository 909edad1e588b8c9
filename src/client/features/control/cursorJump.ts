import { distinctHexes, sameHex, type Hex } from '../../../lib/hex'
import { isCandidate } from '../../../rules/build/keep'
import { groundRefusal } from '../../../rules/build/ground'
import { keeperOf, treasureOf } from '../../../rules/keeper/keeper'
import { landmarksOf } from '../../../rules/map/landmarks'
import { routeOf } from '../../../rules/map/route'
import type { AppState } from '../../app/store'
import { selectRun } from '../run/runSelectors'
import { selectMarks } from './marks'

/** The hexes that the next pick is likely to be on: those that the board points at, or else whatever stands out. */
function stopsOf(state: AppState): readonly Hex[] {
  const { board, phase } = selectRun(state)
  const { tool } = state.control
  const { invited, hint } = selectMarks(state)
  if (hint?.length) return hint
  if (invited.length > 0) return invited
  const towers = board.towers.filter(({ kind }) => kind !== 'WALL')
  if (tool.type === 'craft') {
    const picks = towers.filter(({ id }) => tool.picks.includes(id))
    const copies = towers.filter((tower) =>
      picks.some((pick) => pick.kind === tower.kind && pick.quality === tower.quality),
    )
    return copies.map(({ at }) => at)
  }
  if (tool.type === 'keeper') return [treasureOf(board) ?? [], keeperOf(board), landmarksOf(board.map)].flat()
  if (tool.type === 'pour') return distinctHexes(routeOf(board).hexes).filter((at) => !groundRefusal(board, at))
  if (tool.type === 'link') return towers.map(({ at }) => at)
  if (phase.name === 'select' && towers.some(isCandidate)) return towers.filter(isCandidate).map(({ at }) => at)
  const veins = board.ore.filter((ore, index) => board.ore.findIndex(({ vein }) => vein === ore.vein) === index)
  return distinctHexes([
    ...[...towers, ...(board.pours ?? []), ...veins].map(({ at }) => at),
    ...landmarksOf(board.map),
  ])
}

/** Where the cursor jumps to, forwards or backwards. It spares a walk across the island, hex by hex. */
export function cursorAfterJump(state: AppState, step: 1 | -1): Hex | undefined {
  const { cursor } = state.control
  const stops = stopsOf(state)
  const present = cursor ? stops.findIndex((stop) => sameHex(stop, cursor)) : -1
  return stops.at(present < 0 ? Math.min(step, 0) : (present + step) % stops.length)
}
