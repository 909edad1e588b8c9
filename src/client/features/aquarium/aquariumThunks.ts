import { housed, released, slotBought } from '../../../profile/angling'
import { keysOf } from '../../../profile/aquarium'
import type { AppThunk } from '../../app/store'
import { advance } from '../profile/advance'
import { undoOffered } from './aquariumSlice'

/** Tells whether it was bought. */
export const buySlot = (): AppThunk<boolean> => advance(slotBought)

/** `key` is one of `keysOf` the tank's fish. */
export const releaseFish =
  (key: string): AppThunk =>
  (dispatch, getState) => {
    const all = getState().aquarium.tank.fish
    const index = keysOf(all).indexOf(key)
    const fish = all[index]
    if (fish && dispatch(advance((career) => released(career, key)))) dispatch(undoOffered({ fish, index }))
  }

export const undoRelease = (): AppThunk => (dispatch, getState) => {
  const last = getState().aquarium.released
  dispatch(undoOffered(undefined))
  if (last) dispatch(advance((career, now) => housed(career, last.fish, last.index, now)))
}
