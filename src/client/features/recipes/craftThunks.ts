import { readyOffers, type Offer } from '../../../rules/build/offers'
import type { Tower } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { marksSet, toolTaken } from '../control/controlSlice'
import { selectRun } from '../run/runSelectors'
import { isFilledBy, suggestPicks } from './craftPlan'

/** Shows a set of ingredients on the board, for the player to change and confirm. */
export const planCraft =
  (offer: Offer, host?: Tower): AppThunk =>
  (dispatch, getState) => {
    const wanted = [...getState().control.marked, ...(host ? [host.id] : [])]
    dispatch(
      toolTaken({
        type: 'craft',
        result: offer.result,
        quality: offer.quality,
        picks: suggestPicks(selectRun(getState()), offer, wanted),
      }),
    )
  }

/** Picking an ingredient moves the result there. Picking another copy of one swaps it in. */
export const pickIngredient =
  (tower: Tower): AppThunk =>
  (dispatch, getState) => {
    const { tool } = getState().control
    if (tool.type !== 'craft') return
    const { towers } = selectRun(getState()).board
    const twin = tool.picks.findLast((pick) =>
      towers.some(({ id, kind, quality }) => id === pick && kind === tower.kind && quality === tower.quality),
    )
    const picks = tool.picks.includes(tower.id)
      ? [tower.id, ...tool.picks.filter((id) => id !== tower.id)]
      : tool.picks.map((id) => (id === twin ? tower.id : id))
    dispatch(toolTaken({ ...tool, picks }))
  }

/** Shift-click: marks or unmarks a tower. Marks that make up a recipe or a pair open it, with the latest as the result. */
export const markIngredient =
  (tower: Tower, mark: boolean): AppThunk =>
  (dispatch, getState) => {
    const { control } = getState()
    if (control.tool.type === 'craft') return dispatch(pickIngredient(tower))
    const marked = [...control.marked.filter((id) => id !== tower.id), ...(mark ? [tower.id] : [])]
    dispatch(marksSet(marked))
    const offer = readyOffers(selectRun(getState())).find((ready) => isFilledBy(ready, ({ id }) => marked.includes(id)))
    if (offer) dispatch(planCraft(offer))
  }
