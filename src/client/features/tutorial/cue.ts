import { createSelector } from '@reduxjs/toolkit'
import type { Hex } from '../../../lib/hex'
import { preview } from '../../../rules/preview'
import type { AppState } from '../../app/store'
import { selectRecording, selectRun } from '../run/runSelectors'
import { FIRST_WAVE } from './islet'
import { SCRIPT, type Lesson, type Sentence } from './script'

/** Only the script's moves are ever played, so their count is the place in it. */
export const selectMovesMade = (state: AppState): number => selectRecording(state).commands.length

/** The move that is due. There is none during a wave, or after the last. */
export const selectLesson = (state: AppState): Lesson | undefined =>
  selectRun(state).phase.name === 'wave' ? undefined : SCRIPT[selectMovesMade(state)]

/** To the player, a lesson is a round. */
export const LESSON_COUNT = SCRIPT.filter(({ command }) => command.type === 'startWave').length

export const selectLessonNumber = (state: AppState): number =>
  Math.min(selectRun(state).phase.wave - FIRST_WAVE + 1, LESSON_COUNT)

/** What the coach says and points at. */
export interface Cue {
  say: Sentence
  at?: Hex
  /** The `data-coach` name of a control. */
  control?: string
  /** The keys that make the move. */
  keys?: readonly string[]
  routeChange?: number
}

const ON_THE_BOARD = ['← ↑ → ↓', 'Enter']

/** Undefined once the tutorial is over. */
export const selectCue = createSelector(
  [
    selectRun,
    selectMovesMade,
    (state: AppState) => state.control.aimed,
    (state: AppState) => state.control.tool.type === 'craft',
    (state: AppState) => state.battle.paused,
  ],
  (run, moves, aimed, crafting, paused): Cue | undefined => {
    if (run.phase.name === 'wave') {
      return paused
        ? { say: 'paused', control: 'step', keys: ['Space'] }
        : { say: SCRIPT[moves - 1]?.meanwhile ?? 'watch' }
    }
    const lesson = SCRIPT[moves]
    if (!lesson) return undefined
    const { say, command, maze, stone } = lesson
    switch (command.type) {
      case 'place': {
        const outlook = maze && preview(run, command)
        return {
          say: aimed && moves === 0 ? 'confirm' : say,
          at: command.at,
          control: aimed ? 'step' : undefined,
          keys: ON_THE_BOARD,
          routeChange: outlook && 'routeChange' in outlook ? outlook.routeChange : undefined,
        }
      }
      case 'toggleKeep':
        return { say, at: command.at, control: stone, keys: ON_THE_BOARD }
      case 'craft':
        return crafting
          ? { say: 'combine', control: 'step', keys: ['Space'] }
          : { say, control: 'recipes', keys: ['B'] }
      default:
        return { say, control: 'step', keys: ['Space'] }
    }
  },
)
