import type { Career } from '../../../profile/profile'
import type { AppThunk } from '../../app/store'
import { careerAdvanced } from './careerActions'
import { careerOf } from './careerOf'

/** Applies a change to the career, and tells whether anything came of it. */
export const advance =
  (change: (career: Career, now: number) => Career): AppThunk<boolean> =>
  (dispatch, getState) => {
    // The game of an ousted tab is out of date, and the tab that owns the profile has counted it.
    if (getState().saves.ousted) return false
    const before = careerOf(getState())
    const after = change(before, Date.now())
    if (after !== before) dispatch(careerAdvanced(after))
    return after !== before
  }
