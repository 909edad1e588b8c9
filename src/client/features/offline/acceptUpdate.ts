import type { AppThunk } from '../../app/store'
import { selectSavedGame } from '../run/runSelectors'
import { KEYS } from '../saves/keys'
import { putAutosaveAside } from '../saves/restoreAutosave'
import { shelved, withShelf } from '../saves/withShelf'
import { setOfflineStatus } from './offlineStatus'
import { activateUpdate } from './worker'

/** Writes the autosave now, and tells whether a reload would lose nothing. */
const secureProgress = (): AppThunk<Promise<boolean>> => async (dispatch, getState) => {
  const { saves, profile } = getState()
  const game = selectSavedGame(getState())
  // The run is in another tab's hands, and this copy of it is old.
  if (saves.ousted) return true
  const written =
    !game ||
    (await dispatch(
      withShelf(async (shelf) => {
        if (saves.autosaveAtRisk) await putAutosaveAside(shelf)
        await shelf.write([KEYS.autosave, shelved(game)])
      }),
    ))
  return written && !profile.unsaved
}

export const acceptUpdate = (): AppThunk<Promise<void>> => async (dispatch) => {
  if (await dispatch(secureProgress())) {
    await activateUpdate()
    // Again, because play goes on while the worker changes over.
    if (await dispatch(secureProgress())) return location.reload()
  }
  setOfflineStatus({ news: 'notSaved' })
}
