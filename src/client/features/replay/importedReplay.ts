import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { FileProblem } from '../../../save/problem'
import { decodeReplay, type Replay } from '../../../save/replayFile'
import { open } from '../../app/navigation'
import type { AppThunk } from '../../app/store'
import { replayPath, SOURCES } from './replayPath'

const KEY = 'tanabata.replay'

/** The last replay that was opened from a file. */
export const importedReplaySlice = createSlice({
  name: 'importedReplay',
  initialState: null as Replay | null,
  reducers: { replayImported: (_, { payload }: PayloadAction<Replay>) => payload },
})

function keepForReload(text: string): void {
  try {
    // First, so that a failure cannot leave an older replay to be shown in this one's place.
    sessionStorage.removeItem(KEY)
    sessionStorage.setItem(KEY, text)
  } catch {
    // It still plays, and after a reload the viewer says that it is gone.
  }
}

export function keptReplay(): Replay | undefined {
  try {
    const decoded = decodeReplay(sessionStorage.getItem(KEY) ?? '')
    return 'replay' in decoded ? decoded.replay : undefined
  } catch {
    return undefined
  }
}

/** Opens the viewer on the text of a replay file, or gives the reason why not. */
export const watchReplayText =
  (text: string): AppThunk<FileProblem | undefined> =>
  (dispatch) => {
    const decoded = decodeReplay(text)
    if ('problem' in decoded) return decoded.problem
    keepForReload(text)
    dispatch(importedReplaySlice.actions.replayImported(decoded.replay))
    open(replayPath(SOURCES.file))
  }
