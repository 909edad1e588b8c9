import { isAnyOf } from '@reduxjs/toolkit'
import { merged } from '../../../profile/merged'
import type { Career } from '../../../profile/profile'
import { decodeProfile, encodeProfile } from '../../../save/profileFile'
import type { AppThunk, Listen } from '../../app/store'
import { replaceDamaged } from '../../platform/damagedCopies'
import type { Shelved } from '../../platform/saveShelf'
import { runChanged } from '../run/runActions'
import { KEYS } from '../saves/keys'
import { withShelf } from '../saves/withShelf'
import { careerAdvanced, careerImported, careerRestored } from './careerActions'
import { careerOf } from './careerOf'
import { profileNotWritten, profileSeen, profileWarningSet, profileWritten } from './profileSlice'

const PLACE = { key: KEYS.profile, damagedPrefix: KEYS.damagedProfilePrefix }

/** Unless this tab has something to add, the stored tank stands as it is: a merge would bring released fish back. */
const restore =
  (stored: Career, ahead: boolean): AppThunk =>
  (dispatch, getState) => {
    const career = merged(stored, careerOf(getState()))
    dispatch(careerRestored(ahead ? career : { ...career, aquarium: stored.aquarium }))
  }

/**
 * Merges a stored profile into the one in play, and gives the copy that is stored now. One that is damaged is put
 * aside, and repaired or replaced by the copy before it.
 */
const takeIn =
  (stored: Shelved, ahead: boolean): AppThunk<Promise<Shelved | undefined>> =>
  async (dispatch, _, { shelf }) => {
    const decoded = decodeProfile(stored.text)
    let sound: Shelved | undefined = stored
    // The player is told before any write, because full storage may be what did the damage.
    if ('career' in decoded) {
      dispatch(restore(decoded.career, ahead))
      if (decoded.repairs) {
        dispatch(profileWarningSet({ type: 'repaired', repairs: decoded.repairs }))
        sound = { ...stored, text: encodeProfile(decoded.career) }
      }
    } else {
      const backup = await shelf.read(KEYS.profileBackup)
      const fallback = backup && decodeProfile(backup.text)
      const recovered = fallback !== undefined && 'career' in fallback
      if (recovered) dispatch(restore(fallback.career, ahead))
      dispatch(profileWarningSet({ type: recovered ? 'recovered' : 'lost', problem: decoded.problem }))
      sound = recovered ? backup : undefined
    }

    if (sound !== stored) await replaceDamaged(shelf, PLACE, sound)
    dispatch(profileSeen(sound?.text))
    return sound
  }

export const restoreProfile = (): AppThunk<Promise<boolean>> => (dispatch, getState) =>
  dispatch(
    withShelf(async (shelf) => {
      const stored = await shelf.read(KEYS.profile)
      if (stored) await dispatch(takeIn(stored, getState().profile.unsaved))
    }),
  )

const write: AppThunk<Promise<void>> = async (dispatch, getState, { shelf }) => {
  // Whatever this tab has not seen is read first, so a profile that failed to load is never overwritten.
  const stored = await shelf.read(KEYS.profile)
  const backup = stored && stored.text !== getState().profile.seen ? await dispatch(takeIn(stored, true)) : stored
  if (getState().saves.ousted) return
  const latest = { text: encodeProfile(careerOf(getState())), savedAt: Date.now() }
  await shelf.write([KEYS.profile, latest], [KEYS.profileBackup, backup ?? latest])
  dispatch(profileWritten(latest.text))
}

/** Stores the profile after every change, and after a failure tries again at the end of each wave. */
export function keepProfileStored(listen: Listen): void {
  let queue = Promise.resolve()
  listen({
    predicate: (action, { profile }) =>
      isAnyOf(careerAdvanced, careerImported)(action) ||
      (profile.unsaved && runChanged.match(action) && action.payload.wave !== undefined),
    effect: (_, { dispatch }) => {
      queue = queue.then(() => dispatch(write)).catch(() => void dispatch(profileNotWritten()))
    },
  })
}
