import { housed, released, slotBought } from '../../../profile/angling'
import { keysOf } from '../../../profile/aquarium'
import { amendTo, closeTo, PATHS } from '../../app/navigation'
import type { AppThunk } from '../../app/store'
import { advance } from '../profile/advance'
import { undoOffered, undoTaken } from './aquariumSlice'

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
  const last = getState().aquarium.released.at(-1)
  dispatch(undoTaken())
  if (last) dispatch(advance((career, now) => housed(career, last.fish, last.index, now)))
}

/** Back to a catch that is waiting on its card, or else to where the player came from. */
export const leaveTank = (): AppThunk => (_, getState) =>
  getState().profile.data.pond.landed ? amendTo(PATHS.pond) : closeTo(PATHS.menu)
