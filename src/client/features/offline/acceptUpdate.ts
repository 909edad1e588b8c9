import type { AppThunk } from '../../app/store'
import { selectSavedGame } from '../run/runSelectors'
import { KEYS } from '../saves/keys'
import { putAutosaveAside } from '../saves/restoreAutosave'
import { shelved, withShelf } from '../saves/withShelf'
import { setOfflineStatus } from './offlineStatus'

/** Puts the waiting version in charge, if another tab has not done so already. */
async function activateUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting
  if (!waiting) return
  await new Promise((resolve) => {
    waiting.addEventListener('statechange', resolve, { once: true })
    waiting.postMessage({ type: 'SKIP_WAITING' })
  })
}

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
