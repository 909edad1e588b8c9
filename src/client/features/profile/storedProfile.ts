import { isAnyOf } from '@reduxjs/toolkit'
import { merged } from '../../../profile/merged'
import { decodeProfile, encodeProfile } from '../../../save/profileFile'
import type { AppThunk, Listen } from '../../app/store'
import type { Shelved } from '../../platform/saveShelf'
import { runChanged } from '../run/runActions'
import { KEYS } from '../saves/keys'
import { withShelf } from '../saves/withShelf'
import { careerAdvanced, careerImported, careerRestored } from './careerActions'
import { careerOf } from './careerOf'
import { profileNotWritten, profileWarningSet, profileWritten } from './profileSlice'

/**
 * Merges a stored profile into the one in play, and gives the copy that opened. A damaged one is put aside, and the
 * copy before it is taken instead.
 */
const takeIn =
  (stored: Shelved): AppThunk<Promise<Shelved | undefined>> =>
  async (dispatch, getState, { shelf }) => {
    const decoded = decodeProfile(stored.text)
    if ('career' in decoded) {
      dispatch(careerRestored(merged(decoded.career, careerOf(getState()))))
      return stored
    }

    const backup = await shelf.read(KEYS.profileBackup)
    const fallback = backup && decodeProfile(backup.text)
    const recovered = fallback !== undefined && 'career' in fallback
    // Before any write, because full storage may be what did the damage.
    if (recovered) dispatch(careerRestored(merged(fallback.career, careerOf(getState()))))
    dispatch(profileWarningSet({ type: recovered ? 'recovered' : 'lost', problem: decoded.problem }))
    await shelf.write([KEYS.damagedProfilePrefix + stored.savedAt, stored])
    await (backup && recovered ? shelf.write([KEYS.profile, backup]) : shelf.remove(KEYS.profile))
    return recovered ? backup : undefined
  }

export const restoreProfile = (): AppThunk<Promise<boolean>> => (dispatch) =>
  dispatch(
    withShelf(async (shelf) => {
      const stored = await shelf.read(KEYS.profile)
      if (stored) await dispatch(takeIn(stored))
    }),
  )

/** Stores the profile after every change, and after a failure tries again at the end of each wave. */
export function keepProfileStored(listen: Listen): void {
  let ownText: string | undefined
  let queue = Promise.resolve()

  const write: AppThunk<Promise<void>> = async (dispatch, getState, { shelf }) => {
    // Whatever this tab did not write itself is read first, so a profile that failed to load is never overwritten.
    const stored = await shelf.read(KEYS.profile)
    const backup = stored && stored.text !== ownText ? await dispatch(takeIn(stored)) : stored
    if (getState().saves.ousted) return
    const latest = { text: encodeProfile(careerOf(getState())), savedAt: Date.now() }
    await shelf.write([KEYS.profile, latest], [KEYS.profileBackup, backup ?? latest])
    ownText = latest.text
    dispatch(profileWritten())
  }

  listen({
    predicate: (action, { profile }) =>
      isAnyOf(careerAdvanced, careerImported)(action) ||
      (profile.unsaved && runChanged.match(action) && action.payload.wave !== undefined),
    effect: (_, { dispatch }) => {
      queue = queue.then(() => dispatch(write)).catch(() => void dispatch(profileNotWritten()))
    },
  })
}
