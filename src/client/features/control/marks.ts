import { createSelector } from '@reduxjs/toolkit'
import { TOWERS, type TowerKind } from '../../../content/towers'
import { distinctHexes, sameHex, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { isKept } from '../../../rules/build/keep'
import { craftableTowers } from '../../../rules/build/offers'
import { nextStoneIsMiner } from '../../../rules/build/stones'
import { isOldWall, towerAt } from '../../../rules/build/towers'
import { phaseRefusal } from '../../../rules/apply'
import type { Command, Outcome } from '../../../rules/commands'
import { isSpent } from '../../../rules/energy/ore'
import { treasureOf } from '../../../rules/keeper/keeper'
import { walk } from '../../../rules/keeper/walk'
import { landmarksOf } from '../../../rules/map/landmarks'
import { rangeAt } from '../../../rules/map/terrain'
import type { Run } from '../../../rules/run'
import { refusalOf } from '../../../rules/preview'
import type { AppState } from '../../app/store'
import type { Marks } from '../../scene/contract'
import { hintedHexes } from '../hint/hintedHexes'
import { selectPourMarks, waveOutlook } from '../pours/foresight'
import { selectGoal } from '../recipes/goal'
import { selectRun } from '../run/runSelectors'
import type { ControlState } from './controlState'
import { invitesStone, selectIntent, type Intent } from './intent'
import { sameFromAbove } from './levels'

function invitedHexes(run: Run, tool: ControlState['tool']): Hex[] {
  const { board, phase } = run
  if (tool.type === 'link' && tool.from) {
    const at = tool.from
    return board.towers.map((tower) => tower.at).filter((to) => !refusalOf(run, { type: 'relink', at, to }))
  }
  if (tool.type === 'keeper') return [treasureOf(board) ?? []].flat()
  if (tool.type === 'pour' && tool.holding === 'mop') return distinctHexes(board.pours?.map(({ at }) => at) ?? [])
  if (tool.type === 'miner') return board.towers.filter(isOldWall).map((wall) => wall.at)
  if (tool.type !== 'stone' || !nextStoneIsMiner(phase)) return []
  return board.ore.filter((ore) => !isSpent(ore) && invitesStone(run, ore.at)).map((ore) => ore.at)
}

/** The marks that stay put while the pointer moves. */
const selectStandingMarks = createSelector(
  [
    selectRun,
    (state: AppState) => state.control.tool,
    (state: AppState) => state.control.marked,
    (state: AppState) => state.control.hint,
    selectGoal,
  ],
  (run, tool, marked, hint, goal): Marks => ({
    kept: run.board.towers.filter((tower) => isKept(run, tower)).map((tower) => tower.id),
    craftable: phaseRefusal(run, 'craft') ? [] : [...craftableTowers(run)],
    ingredients: tool.type === 'craft' ? tool.picks : marked.toReversed(),
    invited: invitedHexes(run, tool),
    goal:
      run.phase.name === 'wave' ? undefined : goal?.ingredients.flatMap(({ held }) => held.map((tower) => tower.id)),
    hint: hint && hintedHexes(hint.command),
    keeper: tool.type === 'keeper' ? {} : undefined,
    preview: tool.type === 'pour' ? waveOutlook(run) : undefined,
  }),
)

const pathOf = (outcome: Outcome): readonly Hex[] | undefined =>
  'events' in outcome ? outcome.events.find((event) => event.type === 'keeperWalked')?.path : undefined

function intentMarks(run: Run, { command, outlook }: Intent): Partial<Marks> {
  if ('refusal' in outlook) {
    const { refusal } = outlook
    if (refusal.code !== 'blocksRoute') return {}
    const stops = landmarksOf(run.board.map)
    return { cutLeg: [required(stops[refusal.leg]), required(stops[refusal.leg + 1])] }
  }
  if (command.type === 'walk') return { keeper: { path: pathOf(walk(run, command)) } }
  if (command.type === 'pour' || command.type === 'mop') return {}
  if (command.type === 'buyMiner') return { preview: outlook, ghost: { at: command.at, kind: 'miner' } }
  if (command.type !== 'place') return { preview: outlook }
  return { preview: outlook, ghost: { at: command.at, kind: nextStoneIsMiner(run.phase) ? 'miner' : 'stone' } }
}

/** A craft or a hint stands wherever the cursor goes, so the cursor says nothing of it. */
const isAimedAt = (cursor: Hex, command: Command): boolean =>
  command.type === 'relink' || (command.type !== 'craft' && 'at' in command && sameHex(command.at, cursor))

function cursorMark({ cursor, refusedAt }: ControlState, intent: Intent | undefined): Marks['cursor'] {
  if (refusedAt) return { at: refusedAt, tone: 'refused' }
  if (!cursor) return undefined
  // A walk may end beneath the tile that is pointed at.
  const at = intent?.command.type === 'walk' && sameFromAbove(intent.command.at, cursor) ? intent.command.at : cursor
  if (!intent || !isAimedAt(at, intent.command)) return { at, tone: 'neutral' }
  return { at, tone: 'refusal' in intent.outlook ? 'refused' : 'allowed' }
}

const reachOf = (kind: TowerKind, at: Hex): Marks['range'] => ({
  at,
  radius: rangeAt(TOWERS[kind].range, at),
  ...(TOWERS[kind].aura && { aura: true }),
  minRadius: TOWERS[kind].attack?.minRange,
  underground: TOWERS[kind].attack?.underground,
})

function rangeMark({ board }: Run, { tool, cursor, selection }: ControlState): Marks['range'] {
  if (tool.type === 'craft') {
    const host = board.towers.find((tower) => tower.id === tool.picks[0])
    return host && reachOf(tool.result, host.at)
  }
  const places = [cursor, selection && 'at' in selection ? selection.at : undefined]
  const tower = places.map((at) => at && towerAt(board, at)).find((found) => found && TOWERS[found.kind].range > 0)
  return tower && reachOf(tower.kind, tower.at)
}

export const selectMarks = createSelector(
  [selectRun, (state: AppState) => state.control, selectStandingMarks, selectIntent, selectPourMarks],
  (run, control, standing, intent, pours): Marks => {
    const { tool, selection } = control
    return {
      ...standing,
      ...(intent && intentMarks(run, intent)),
      cursor: cursorMark(control, intent),
      selected: tool.type === 'link' ? tool.from : selection && 'at' in selection ? selection.at : undefined,
      selectedEnemy: selection && 'enemy' in selection ? selection.enemy : undefined,
      range: rangeMark(run, control),
      pours,
      debug: control.debug,
    }
  },
)
