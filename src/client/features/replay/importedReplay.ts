import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { FileProblem } from '../../../save/problem'
import { decodeReplay, type Replay } from '../../../save/replayFile'
import { open } from '../../app/navigation'
import type { AppThunk } from '../../app/store'
import { sessionText } from '../../platform/webStorage'
import { replayPath, SOURCES } from './replayPath'

const stored = sessionText('tanabata.replay')

/** The last replay that was opened from a file. */
export const importedReplaySlice = createSlice({
  name: 'importedReplay',
  initialState: null as Replay | null,
  reducers: { replayImported: (_, { payload }: PayloadAction<Replay>) => payload },
})

/** If refused, it still plays, and after a reload the viewer says that it is gone. */
function keepForReload(text: string): void {
  // First, so that a failure cannot leave an older replay to be shown in this one's place.
  stored.remove()
  stored.write(text)
}

export function keptReplay(): Replay | undefined {
  const decoded = decodeReplay(stored.read())
  return 'replay' in decoded ? decoded.replay : undefined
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
