import { decodeSave } from '../../../save/saveFile'
import type { AppThunk } from '../../app/store'
import { putAside, replaceDamaged } from '../../platform/damagedCopies'
import type { SaveShelf } from '../../platform/saveShelf'
import { noticed } from '../notices/noticesSlice'
import { runOpened } from '../run/runActions'
import { KEYS } from './keys'
import { autosaveRiskSet } from './savesSlice'
import { withShelf } from './withShelf'

const PLACE = { key: KEYS.autosave, damagedPrefix: KEYS.damagedPrefix }

export const putAutosaveAside = (shelf: SaveShelf): Promise<void> => putAside(shelf, PLACE)

/** Opens the autosave. A damaged one is put aside, and the copy before it is opened instead. */
export const restoreAutosave = (): AppThunk<Promise<void>> => async (dispatch) => {
  const restored = await dispatch(
    withShelf(async (shelf) => {
      const autosave = await shelf.read(KEYS.autosave)
      if (!autosave) return
      const decoded = decodeSave(autosave.text)
      if ('game' in decoded) return void dispatch(runOpened(decoded.game))

      const backup = await shelf.read(KEYS.backup)
      const fallback = backup && decodeSave(backup.text)
      const recovered = fallback !== undefined && 'game' in fallback
      // Before any write, because full storage may be what did the damage.
      if (recovered) dispatch(runOpened(fallback.game))
      dispatch(noticed({ type: 'autosaveDamaged', problem: decoded.problem, recovered }))
      await replaceDamaged(shelf, PLACE, recovered ? backup : undefined)
    }),
  )
  dispatch(autosaveRiskSet(!restored))
}
