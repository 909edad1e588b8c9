import { isAction, type Action, type Middleware } from '@reduxjs/toolkit'
import { sameHex, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { towerAt } from '../../../rules/build/towers'
import type { Command } from '../../../rules/commands'
import type { AppState } from '../../app/store'
import {
  asked,
  cursorMoved,
  fingerAimed,
  hintAsked,
  selected,
  skipOffered,
  toolTaken,
  hexRefused,
} from '../control/controlSlice'
import { noticed } from '../notices/noticesSlice'
import { runChanged, runOpened } from '../run/runActions'
import { selectRecording, selectRun } from '../run/runSelectors'
import { selectLesson } from './cue'

const isAt = (command: Command | undefined, at: Hex): boolean =>
  command !== undefined && 'at' in command && sameHex(command.at, at)

const isDue = (command: Command, due: Command | undefined): boolean =>
  command.type === due?.type && (!('at' in command) || isAt(due, command.at))

/** What to do in place of an action: itself, its scripted form, nothing, or a nudge. */
function judged(state: AppState, action: Action): Action | 'ignore' | 'astray' {
  const due = selectLesson(state)?.command
  const allowedIf = (allowed: boolean): Action | 'astray' => (allowed ? action : 'astray')

  if (hintAsked.match(action) || hexRefused.match(action)) return 'ignore'
  if (runOpened.match(action) || skipOffered.match(action)) return 'astray'
  if (asked.match(action)) return allowedIf(!action.payload)
  if (runChanged.match(action)) return allowedIf(!action.payload.command || isDue(action.payload.command, due))
  // During a wave nothing can go wrong, and the player may look at anything.
  if (!due) return action

  if (fingerAimed.match(action)) return allowedIf(isDue({ type: 'place', at: action.payload }, due))
  if (noticed.match(action) && action.payload.type === 'pickHex') return 'ignore'
  if (noticed.match(action)) return allowedIf(action.payload.type !== 'refused')
  if (selected.match(action) && action.payload) {
    // Keeping a stone opens its details too, which on a phone would hide the board.
    const justMoved = 'at' in action.payload && isAt(selectRecording(state).commands.at(-1), action.payload.at)
    return justMoved && due.type === 'startWave' ? 'ignore' : 'astray'
  }
  if (toolTaken.match(action) && action.payload.type !== 'stone') {
    if (action.payload.type !== 'craft' || due.type !== 'craft') return 'astray'
    const { board } = selectRun(state)
    const picks = [due.at, ...due.others].map((at) => required(towerAt(board, at)).id)
    return toolTaken({ ...action.payload, picks })
  }
  return action
}

/** Lets only the script's moves through, so that no tap can lead where the script has nothing to say. */
export const keepOnCourse =
  (onAstray: () => void): Middleware<object, AppState> =>
  (store) =>
  (next) =>
  (action) => {
    if (!isAction(action) || !store.getState().record) return next(action)
    const verdict = judged(store.getState(), action)
    if (typeof verdict !== 'string') return next(verdict)
    if (verdict === 'ignore') return action

    const due = selectLesson(store.getState())?.command
    const byFinger =
      fingerAimed.match(action) || store.getState().control.aimed || matchMedia('(pointer: coarse)').matches
    // Shows the right move's preview, ready to be confirmed, and spares a keyboard the way there.
    if (due && 'at' in due) store.dispatch(byFinger && due.type === 'place' ? fingerAimed(due.at) : cursorMoved(due.at))
    onAstray()
    return action
  }
