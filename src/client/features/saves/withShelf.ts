import { encodeSave, type SavedGame } from '../../../save/saveFile'
import type { AppThunk } from '../../app/store'
import type { SaveShelf, Shelved } from '../../platform/saveShelf'
import { storageFailed } from './savesSlice'

export const shelved = (game: SavedGame): Shelved => ({ text: encodeSave(game), savedAt: Date.now() })

export const troubleOf = (error: unknown): 'full' | 'forbidden' =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'forbidden'

/** Does some work on the shelf. A failure of storage is shown to the player, and gives false. */
export const withShelf =
  (work: (shelf: SaveShelf) => Promise<void>): AppThunk<Promise<boolean>> =>
  async (dispatch, _, { shelf }) => {
    try {
      await work(shelf)
      return true
    } catch (error) {
      dispatch(storageFailed(troubleOf(error)))
      return false
    }
  }
