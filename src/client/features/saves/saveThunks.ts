import { decodeSave, encodeSave, type SavedGame } from '../../../save/saveFile'
import type { AppThunk } from '../../app/store'
import { download } from '../../platform/download'
import { readFile } from '../../platform/readFile'
import { noticed } from '../notices/noticesSlice'
import { restoreProfile } from '../profile/storedProfile'
import { downloadReplay } from '../replay/downloadReplay'
import { runOpened } from '../run/runActions'
import { selectSavedGame } from '../run/runSelectors'
import { KEYS } from './keys'
import { restoreAutosave } from './restoreAutosave'
import { tabReclaimed } from './savesSlice'
import { shelved, withShelf } from './withShelf'

export const takeOverTab =
  (): AppThunk<Promise<void>> =>
  async (dispatch, _, { tab }) => {
    tab.takeOver()
    await Promise.all([dispatch(restoreAutosave()), dispatch(restoreProfile())])
    // Another tab may have taken over in the meantime.
    if (tab.owns()) dispatch(tabReclaimed())
  }

/** Switches to another run. One in progress is kept on the shelf, so no click loses it. */
export const openGame =
  (game: SavedGame): AppThunk =>
  (dispatch, getState) => {
    const present = selectSavedGame(getState())
    if (present && present.run.phase.name !== 'lost' && present.recording.commands.length > 0) {
      void dispatch(withShelf((shelf) => shelf.write([KEYS.displaced, shelved(present)])))
    }
    dispatch(runOpened(game))
  }

/** Opens the text of a save, or says why not; tells whether it did. */
export const openSaveText =
  (text: string): AppThunk<boolean> =>
  (dispatch) => {
    const decoded = decodeSave(text)
    if ('game' in decoded) dispatch(openGame(decoded.game))
    else dispatch(noticed({ type: 'fileRefused', problem: decoded.problem }))
    return 'game' in decoded
  }

export const importSave =
  (file: File): AppThunk<Promise<boolean>> =>
  async (dispatch) => {
    const read = await readFile(file)
    if ('text' in read) return dispatch(openSaveText(read.text))
    const { problem } = read
    dispatch(noticed(problem.code === 'unreadable' ? { type: 'fileUnreadable' } : { type: 'fileRefused', problem }))
    return false
  }

export const exportRun = (): AppThunk => (_, getState) => {
  const game = selectSavedGame(getState())
  if (game) download(`tanabata-wave-${game.run.phase.wave}.json`, encodeSave(game))
}

export const exportReplay = (): AppThunk => (_, getState) => {
  const { record } = getState()
  if (record) downloadReplay(record)
}
