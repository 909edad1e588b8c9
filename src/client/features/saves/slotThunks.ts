import { decodeSave } from '../../../save/saveFile'
import type { AppThunk } from '../../app/store'
import { download } from '../../platform/download'
import type { SaveShelf, Shelved } from '../../platform/saveShelf'
import { noticed } from '../notices/noticesSlice'
import { selectSavedGame } from '../run/runSelectors'
import { isSlotKey, KEYS } from './keys'
import { outlineOf } from './outline'
import { slotsListed, troubleDismissed, type SlotEntry } from './savesSlice'
import { openSaveText } from './saveThunks'
import { shelved, withShelf } from './withShelf'

function entryOf([key, { text, savedAt }]: [string, Shelved]): SlotEntry {
  const decoded = decodeSave(text)
  return { key, savedAt, contents: 'game' in decoded ? outlineOf(decoded.game.run) : decoded }
}

export const listSlots = (): AppThunk<Promise<boolean>> => (dispatch) =>
  dispatch(
    withShelf(async (shelf) => {
      const slots = (await shelf.list()).filter(([key]) => isSlotKey(key))
      dispatch(slotsListed(slots.map(entryOf).sort((a, b) => b.savedAt - a.savedAt)))
    }),
  )

/** Someone who asks for something must hear of its failure, even after dismissing the warning once. */
const onRequest =
  (work: (shelf: SaveShelf) => Promise<void>): AppThunk<Promise<boolean>> =>
  async (dispatch) => {
    const done = await dispatch(withShelf(work))
    if (!done) dispatch(troubleDismissed(false))
    return done
  }

export const saveToSlot =
  (name: string): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const game = selectSavedGame(getState())
    if (!game) return
    const save = shelved(game)
    const written = await dispatch(onRequest((shelf) => shelf.write([KEYS.slotPrefix + name, save])))
    if (written) dispatch(noticed({ type: 'saved', name }))
    await dispatch(listSlots())
  }

const readSlot =
  (key: string): AppThunk<Promise<Shelved | undefined>> =>
  async (dispatch) => {
    let save: Shelved | undefined
    await dispatch(onRequest(async (shelf) => void (save = await shelf.read(key))))
    return save
  }

export const loadSlot =
  (key: string): AppThunk<Promise<boolean>> =>
  async (dispatch) => {
    const save = await dispatch(readSlot(key))
    return save !== undefined && dispatch(openSaveText(save.text))
  }

export const exportSlot =
  (key: string): AppThunk<Promise<void>> =>
  async (dispatch) => {
    const save = await dispatch(readSlot(key))
    if (save) download(`tanabata-${new Date(save.savedAt).toISOString().slice(0, 10)}.json`, save.text)
  }

export const deleteSlot =
  (key: string): AppThunk<Promise<void>> =>
  async (dispatch) => {
    await dispatch(onRequest((shelf) => shelf.remove(key)))
    await dispatch(listSlots())
  }
