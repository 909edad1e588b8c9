import { createSelector } from '@reduxjs/toolkit'
import type { Move } from '../../../bot/planner/move'
import { ROUND } from '../../../content/round'
import type { TowerKind } from '../../../content/towers'
import { sameHex, type Hex } from '../../../lib/hex'
import { keepsOwed } from '../../../rules/build/keep'
import { nextStoneIsMiner } from '../../../rules/build/stones'
import { towerAt } from '../../../rules/build/towers'
import type { Refusal } from '../../../rules/commands'
import { isSpent, oreAt } from '../../../rules/energy/ore'
import { suppliesOf } from '../../../rules/energy/supply'
import { keeperOf } from '../../../rules/keeper/keeper'
import type { Preview } from '../../../rules/preview'
import type { Board, Run, Tower } from '../../../rules/run'
import type { AppState } from '../../app/store'
import type { ControlState } from '../control/controlState'
import { hasOnlyAuras } from '../control/controlThunks'
import { selectIntent, type Intent } from '../control/intent'
import { selectRun } from '../run/runSelectors'

/** The one line above the stones: what to do next, or what the aimed step would do. */
export type Advice =
  | { type: 'refused'; refusal: Refusal }
  | { type: 'stone'; power: 'onOre' | 'offOre' | 'linked' | 'unlinked'; reserve?: number; routeChange?: number }
  | { type: 'keeper'; say: 'inHand' | 'walk' | 'here' }
  | { type: 'hint'; move: Move }
  | { type: 'tower'; tower: Tower }
  | { type: 'goesDark'; kinds: TowerKind[] }
  | {
      type:
        | 'placeMiner'
        | 'placeNextMiner'
        | 'placeStone'
        | 'noSource'
        | 'strayMiner'
        | 'keep'
        | 'ready'
        | 'unarmed'
        | 'linkFrom'
        | 'linkTo'
        | 'craft'
        | 'marking'
        | 'conjure'
        | 'pickWall'
        | 'thinking'
    }

function minerAdvice(board: Board, at: Hex, routeChange?: number): Advice {
  const ore = oreAt(board.ore, at)
  return { type: 'stone', power: ore && !isSpent(ore) ? 'onOre' : 'offOre', reserve: ore?.reserve, routeChange }
}

function stoneAdvice({ phase }: Run, at: Hex, { board, routeChange }: Preview): Advice {
  if (nextStoneIsMiner(phase)) return minerAdvice(board, at, routeChange)
  const stone = towerAt(board, at)
  const power = stone && suppliesOf(board).has(stone.id) ? 'linked' : 'unlinked'
  return { type: 'stone', power, routeChange }
}

/** Towers that would be without power, leaving out old ones that already are. */
function goingDark(before: Board, after: Board): TowerKind[] {
  const [lit, stillLit] = [suppliesOf(before), suppliesOf(after)]
  const longDark = new Set(
    before.towers.filter((tower) => !tower.fresh && !lit.has(tower.id)).map(({ id, kind }) => `${id}${kind}`),
  )
  return after.towers
    .filter(({ id, kind }) => kind !== 'WALL' && !stillLit.has(id) && !longDark.has(`${id}${kind}`))
    .map((tower) => tower.kind)
}

function intentAdvice(run: Run, { command, outlook }: Intent): Advice | undefined {
  if ('refusal' in outlook) return { type: 'refused', refusal: outlook.refusal }
  if (command.type === 'place') return stoneAdvice(run, command.at, outlook)
  if (command.type === 'buyMiner') return minerAdvice(outlook.board, command.at)
  if (command.type === 'walk')
    return { type: 'keeper', say: sameHex(command.at, keeperOf(run.board)) ? 'here' : 'walk' }
  if (command.type === 'conjure' || command.type === 'pour' || command.type === 'mop') return undefined
  const kinds = goingDark(run.board, outlook.board)
  if (kinds.length > 0) return { type: 'goesDark', kinds }
  return command.type === 'startWave' && hasOnlyAuras(outlook.board) ? { type: 'unarmed' } : undefined
}

function standingAdvice(run: Run, { tool, marked, cursor, keyed }: ControlState): Advice | undefined {
  if (tool.type === 'craft') return { type: 'craft' }
  if (tool.type === 'link') return { type: tool.from ? 'linkTo' : 'linkFrom' }
  if (tool.type === 'keeper') return { type: 'keeper', say: 'inHand' }
  if (tool.type === 'conjure') return { type: 'conjure' }
  if (tool.type === 'miner') return { type: 'pickWall' }
  if (marked.length > 0) return { type: 'marking' }
  // In a wave the dock has no advice line, and would jump under the mouse to show one.
  const tower = cursor && !keyed && run.phase.name !== 'wave' && towerAt(run.board, cursor)
  // The mouse rests on each stone as it lands, and must not hide what to do next.
  const justPlaced = tower && tower.fresh && run.phase.name === 'build'
  if (tower && tower.kind !== 'WALL' && !justPlaced) return { type: 'tower', tower }
  if (run.phase.name === 'select') return { type: keepsOwed(run) > 0 ? 'keep' : 'ready' }
  if (run.phase.name !== 'build') return undefined
  if (nextStoneIsMiner(run.phase)) return { type: run.phase.wave === 1 ? 'placeMiner' : 'placeNextMiner' }
  if (suppliesOf(run.board).size > 0) return { type: 'placeStone' }
  return { type: run.phase.wave < ROUND.lastMinerWave ? 'strayMiner' : 'noSource' }
}

export const selectAdvice = createSelector(
  [selectRun, (state: AppState) => state.control, selectIntent],
  (run, control, intent): Advice | undefined => {
    if (control.thinking) return { type: 'thinking' }
    if (control.hint) return { type: 'hint', move: control.hint }
    return (intent && intentAdvice(run, intent)) ?? standingAdvice(run, control)
  },
)
