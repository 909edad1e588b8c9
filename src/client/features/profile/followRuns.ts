import { advanced, setAside } from '../../../profile/advance'
import type { Career } from '../../../profile/profile'
import type { AppThunk, Listen } from '../../app/store'
import { runChanged, runOpened } from '../run/runActions'
import { selectRunIfAny, selectSavedGame } from '../run/runSelectors'
import { careerAdvanced } from './careerActions'
import { careerOf } from './careerOf'

const advance =
  (change: (career: Career) => Career): AppThunk =>
  (dispatch, getState) => {
    // The run of an ousted tab is out of date, and the tab that owns the profile has counted it.
    if (getState().saves.ousted) return
    const before = careerOf(getState())
    const after = change(before)
    if (after !== before) dispatch(careerAdvanced(after))
  }

/** Turns what happens in runs into records, history and achievements. */
export function followRuns(listen: Listen): void {
  listen({
    actionCreator: runChanged,
    effect: ({ payload: { events } }, api) => {
      const before = selectRunIfAny(api.getOriginalState())
      const game = selectSavedGame(api.getState())
      if (before && game) api.dispatch(advance((career) => advanced(career, { ...game, before, events }, Date.now())))
    },
  })
  listen({
    actionCreator: runOpened,
    effect: ({ payload }, api) => {
      const left = selectSavedGame(api.getOriginalState())
      if (left && left.id !== payload.id) api.dispatch(advance((career) => setAside(career, left, Date.now())))
    },
  })
}
