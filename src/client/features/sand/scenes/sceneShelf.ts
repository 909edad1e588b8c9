import type { AppThunk } from '../../../app/store'
import type { SaveShelf, Shelved } from '../../../platform/saveShelf'
import { noticed } from '../../notices/noticesSlice'
import { troubleOf } from '../../saves/withShelf'

/** The sandbox's places on the shelf. Named scenes have a prefix, so no name can reach the others. */
export const SCENE_KEYS = {
  autosave: 'sand-autosave',
  damagedPrefix: 'sand-damaged:',
  namedPrefix: 'sand-scene:',
} as const

export const MOST_NAMED_SCENES = 30

export interface KeptScene extends Shelved {
  key: string
  /** An autosave that was put aside has none. */
  name: string | undefined
}

export const stamped = (text: string): Shelved => ({ text, savedAt: Date.now() })

/** Newest first. */
export async function listScenes(shelf: SaveShelf): Promise<KeptScene[]> {
  const { namedPrefix, damagedPrefix } = SCENE_KEYS
  return (await shelf.list())
    .filter(([key]) => key.startsWith(namedPrefix) || key.startsWith(damagedPrefix))
    .map(([key, kept]) => ({
      ...kept,
      key,
      name: key.startsWith(namedPrefix) ? key.slice(namedPrefix.length) : undefined,
    }))
    .sort((a, b) => b.savedAt - a.savedAt)
}

/** Does some work on the shelf, and tells whether it was done. Unless `quiet`, a failure is shown to the player. */
export const withSceneShelf =
  (work: (shelf: SaveShelf) => Promise<unknown>, quiet = false): AppThunk<Promise<boolean>> =>
  async (dispatch, getState, { shelf }) => {
    if (getState().saves.ousted) return false
    try {
      await work(shelf)
      return true
    } catch (error) {
      if (!quiet) dispatch(noticed({ type: 'sceneNotKept', trouble: troubleOf(error) }))
      return false
    }
  }
