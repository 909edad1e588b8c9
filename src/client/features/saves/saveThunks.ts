import { MAX_FILE_BYTES } from '../../../save/problem'
import { encodeReplay } from '../../../save/replayFile'
import { decodeSave, encodeSave, type SavedGame } from '../../../save/saveFile'
import type { AppThunk } from '../../app/store'
import { download } from '../../platform/download'
import { noticed } from '../notices/noticesSlice'
import { runOpened } from '../run/runActions'
import { selectSavedGame } from '../run/runSelectors'
import { KEYS } from './keys'
import { tabReclaimed } from './savesSlice'
import { shelved, withShelf } from './withShelf'

/** Opens the autosave. A damaged one is put aside, never overwritten, and the copy before it is opened instead. */
export const restoreAutosave = (): AppThunk<Promise<boolean>> => (dispatch) =>
  dispatch(
    withShelf(async (shelf) => {
      const autosave = await shelf.read(KEYS.autosave)
      if (!autosave) return
      const decoded = decodeSave(autosave.text)
      if ('game' in decoded) return void dispatch(runOpened(decoded.game))

      const backup = await shelf.read(KEYS.backup)
      const fallback = backup && decodeSave(backup.text)
      const recovered = fallback !== undefined && 'game' in fallback
      await shelf.write([KEYS.damagedPrefix + autosave.savedAt, autosave])
      await (backup && recovered ? shelf.write([KEYS.autosave, backup]) : shelf.remove(KEYS.autosave))
      if (recovered) dispatch(runOpened(fallback.game))
      dispatch(noticed({ type: 'autosaveDamaged', problem: decoded.problem, recovered }))
    }),
  )

export const takeOverTab =
  (): AppThunk<Promise<void>> =>
  async (dispatch, _, { tab }) => {
    tab.takeOver()
    await dispatch(restoreAutosave())
    dispatch(tabReclaimed())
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
    if (file.size > MAX_FILE_BYTES) {
      dispatch(noticed({ type: 'fileRefused', problem: { code: 'tooLarge' } }))
      return false
    }
    const text = await file.text().catch(() => void dispatch(noticed({ type: 'fileUnreadable' })))
    return text !== undefined && dispatch(openSaveText(text))
  }

export const exportRun = (): AppThunk => (_, getState) => {
  const game = selectSavedGame(getState())
  if (game) download(`tanabata-wave-${game.run.phase.wave}.json`, encodeSave(game))
}

export const exportReplay = (): AppThunk => (_, getState) => {
  const { record } = getState()
  if (record) download('tanabata-replay.json', encodeReplay(record))
}
