import { createSelector } from '@reduxjs/toolkit'
import type { CraftedKind } from '../../../content/towers'
import { recipeOffers } from '../../../rules/build/offers'
import type { AppState, AppThunk } from '../../app/store'
import { selectRecord, selectRun } from '../run/runSelectors'
import { goalSet, storeGoal } from './goalSlice'

const selectPinned = ({ goal, record }: AppState): CraftedKind | undefined =>
  goal && goal.run === record?.id ? goal.recipe : undefined

/** How far the board is towards the pinned recipe, at the quality that is nearest to done. */
export const selectGoal = createSelector([selectRun, selectPinned], (run, pinned) =>
  pinned ? recipeOffers(run).find(({ result }) => result === pinned) : undefined,
)

export const togglePin =
  (recipe: CraftedKind): AppThunk =>
  (dispatch, getState) => {
    const goal = selectPinned(getState()) === recipe ? null : { run: selectRecord(getState()).id, recipe }
    dispatch(goalSet(goal))
    // The stored pin is the solo run's.
    if (!selectRun(getState()).settings.online) storeGoal(goal)
  }
