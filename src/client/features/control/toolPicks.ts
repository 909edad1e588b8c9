import { sameHex, type Hex } from '../../../lib/hex'
import { phaseRefusal } from '../../../rules/apply'
import { towerAt } from '../../../rules/build/towers'
import type { Tower } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { noticed } from '../notices/noticesSlice'
import { pickIngredient } from '../recipes/craftThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { cursorMoved, hexRefused, selected, toolTaken } from './controlSlice'

export const pickForLink =
  (at: Hex, from: Hex | undefined): AppThunk =>
  (dispatch, getState) => {
    const tower = towerAt(selectRun(getState()).board, at)
    const linkable = tower && tower.kind !== 'WALL'
    if (!linkable && !from) dispatch(noticed({ type: 'refused', refusal: { code: 'noTower' } }))
    else if (!linkable || (from && sameHex(from, at))) dispatch(toolTaken({ type: 'link' }))
    else dispatch(from ? play({ type: 'relink', at: from, to: at }) : toolTaken({ type: 'link', from: at }))
  }

export const pickForCraft =
  (tower: Tower | undefined, picks: readonly number[]): AppThunk =>
  (dispatch, getState) => {
    const ingredients = selectRun(getState()).board.towers.filter(({ id }) => picks.includes(id))
    const fits = tower && ingredients.some(({ kind, quality }) => kind === tower.kind && quality === tower.quality)
    dispatch(fits ? pickIngredient(tower) : noticed({ type: 'pickIngredient' }))
  }

/** Rock, water and the sky put down the aim and the selection, and refuse a keeper or a stone that was meant for them. */
export const pickNoTile =
  (obstacle: Hex | undefined, meant: boolean): AppThunk =>
  (dispatch, getState) => {
    const { tool, selection } = getState().control
    const walking = tool.type === 'keeper'
    const building = obstacle && !selection && !phaseRefusal(selectRun(getState()), 'place')
    dispatch(cursorMoved(undefined))
    dispatch(selected(undefined))
    if (!meant || !(walking || building)) return
    dispatch(hexRefused(obstacle))
    dispatch(noticed({ type: 'refused', refusal: { code: walking ? 'noFooting' : 'offMap' } }))
  }
