import { createAction } from '@reduxjs/toolkit'
import type { Change, Command } from '../../../rules/commands'
import type { WaveRecord } from '../../../rules/recording'
import type { SavedGame } from '../../../save/saveFile'

/** A new or a stored run takes the place of the present one. */
export const runOpened = createAction<SavedGame>('run/opened')

/** The rules have moved the run on, by a command or by the end of a wave. */
export const runChanged = createAction<Change & { command?: Command; wave?: WaveRecord }>('run/changed')
