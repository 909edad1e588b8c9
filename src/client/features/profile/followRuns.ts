import { advanced, setAside } from '../../../profile/advance'
import type { Listen } from '../../app/store'
import { runChanged, runOpened } from '../run/runActions'
import { selectRunIfAny, selectSavedGame } from '../run/runSelectors'
import { advance } from './advance'

/** Turns what happens in runs into records, history and achievements. */
export function followRuns(listen: Listen): void {
  listen({
    actionCreator: runChanged,
    effect: ({ payload: { events } }, api) => {
      const before = selectRunIfAny(api.getOriginalState())
      const game = selectSavedGame(api.getState())
      if (before && game) api.dispatch(advance((career, now) => advanced(career, { ...game, before, events }, now)))
    },
  })
  listen({
    actionCreator: runOpened,
    effect: ({ payload }, api) => {
      const left = selectSavedGame(api.getOriginalState())
      if (left && left.id !== payload.id) api.dispatch(advance((career, now) => setAside(career, left, now)))
    },
  })
}
