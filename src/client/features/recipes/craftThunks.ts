import { isGem } from '../../../content/towers'
import { readyOffers, type Offer } from '../../../rules/build/offers'
import type { Tower } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { marksSet, toolTaken } from '../control/controlSlice'
import { noticed } from '../notices/noticesSlice'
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

/** Taking a gem out of an open set closes it, and leaves the others marked. */
const unmarkIngredient =
  (tower: Tower): AppThunk =>
  (dispatch, getState) => {
    const { tool, marked } = getState().control
    const held = tool.type === 'craft' ? tool.picks.toReversed() : marked
    if (!held.includes(tower.id)) return
    if (tool.type === 'craft') dispatch(toolTaken({ type: 'stone' }))
    dispatch(marksSet(held.filter((id) => id !== tower.id)))
  }

/** Shift-click: marks or unmarks a gem. Marks that make up a recipe or a pair open it, with the latest as the result. */
export const markIngredient =
  (tower: Tower, mark: boolean): AppThunk =>
  (dispatch, getState) => {
    if (!mark) return dispatch(unmarkIngredient(tower))
    if (!isGem(tower.kind)) return void dispatch(noticed({ type: 'pickIngredient' }))
    const { control } = getState()
    if (control.tool.type === 'craft') return dispatch(pickIngredient(tower))
    const marked = [...control.marked.filter((id) => id !== tower.id), tower.id]
    dispatch(marksSet(marked))
    const offer = readyOffers(selectRun(getState())).find((ready) => isFilledBy(ready, ({ id }) => marked.includes(id)))
    if (offer) dispatch(planCraft(offer))
  }
