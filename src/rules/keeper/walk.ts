import { KEEPER } from '../../content/worlds'
import { sameHex, type Hex } from '../../lib/hex'
import { towerAt } from '../build/towers'
import type { Change, CommandOf, Outcome, RunEvent } from '../commands'
import { gridOf, isTile } from '../map/grid'
import { pathFinder } from '../map/path'
import { isCampaign } from '../mode'
import type { GameMap, Run } from '../run'
import { goldPerKill } from '../wavePlan'
import { keeperOf, treasureOf } from './keeper'

function eventsOfStep({ terrain }: GameMap, from: Hex, at: Hex): RunEvent[] {
  if (from.z === at.z) return []
  const changed: RunEvent = { type: 'levelChanged', at, from: from.z }
  const tunnel = terrain?.tunnels.findIndex(({ lanes }) => lanes.flat().some((inside) => sameHex(inside, at))) ?? -1
  return tunnel < 0 ? [changed] : [changed, { type: 'tunnelEntered', at, tunnel }]
}

export const treasureGold = (run: Run): number =>
  isCampaign(run) ? KEEPER.treasureKills * goldPerKill(run.phase.wave) : 0

function takeTreasure({ run, events }: Change, at: Hex): Change {
  const { player, board } = run
  const gold = treasureGold(run)
  const totals = { ...player.totals, goldEarned: player.totals.goldEarned + gold }
  return {
    run: { ...run, player: { ...player, gold: player.gold + gold, totals }, board: { ...board, treasureTaken: true } },
    events: [...events, { type: 'treasureTaken', at, gold }],
  }
}

/** The keeper takes the shortest way round the towers, and picks up the treasure if it lies on that way. */
export function walk(run: Run, { at }: CommandOf<'walk'>): Outcome {
  const { board } = run
  if (!isTile(board.map, at)) return { refusal: { code: 'noFooting' } }
  if (towerAt(board, at)) return { refusal: { code: 'inTheWay' } }
  const path = pathFinder(gridOf(board.map), board.towers)(keeperOf(board), at)
  if (!path) return { refusal: { code: 'noWay' } }

  const steps = path.flatMap((next, index) => eventsOfStep(board.map, path[index - 1] ?? next, next))
  const walked: Change = {
    run: { ...run, board: { ...board, keeper: at } },
    events: [{ type: 'keeperWalked', path }, ...steps],
  }
  const treasure = treasureOf(board)
  return treasure && path.some((step) => sameHex(step, treasure)) ? takeTreasure(walked, treasure) : walked
}
