import { createSelector } from '@reduxjs/toolkit'
import { hashRun } from '../../../rules/recording'
import { rewound } from '../../../rules/rewind'
import type { AppState, AppThunk } from '../../app/store'
import { asked } from '../control/controlSlice'
import { noticed } from '../notices/noticesSlice'
import { runOpened } from './runActions'
import { selectRecord, selectRun } from './runSelectors'

/** A rewind that would undo nothing is not worth the run's record. */
export const selectCanRewind = createSelector(
  [selectRun, (state: AppState) => selectRecord(state).roundStart],
  (run, roundStart) => hashRun(run) !== hashRun(roundStart),
)

export const requestRewind = (): AppThunk => (dispatch, getState) =>
  void dispatch(selectCanRewind(getState()) ? asked({ type: 'rewind' }) : noticed({ type: 'nothingToRewind' }))

export const rewind = (): AppThunk => (dispatch, getState) => {
  const { id, roundStart, recording } = selectRecord(getState())
  dispatch(runOpened({ id, run: roundStart, roundStart, recording: rewound(recording, roundStart), tick: 0 }))
  dispatch(noticed({ type: 'rewound', wave: roundStart.phase.wave }))
}
