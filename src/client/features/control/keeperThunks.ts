import { sameHex, stepFrom, type Hex } from '../../../lib/hex'
import { phaseRefusal } from '../../../rules/apply'
import { towerAt } from '../../../rules/build/towers'
import { keeperOf } from '../../../rules/keeper/keeper'
import { stepsFrom } from '../../../rules/map/grid'
import { refusalOf } from '../../../rules/preview'
import type { AppThunk } from '../../app/store'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { hexRefused } from './controlSlice'
import { sameFromAbove } from './levels'

export const sendKeeper =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    if (sameHex(at, keeperOf(run.board))) return void dispatch(noticed({ type: 'keeperThere' }))
    if (refusalOf(run, { type: 'walk', at })) dispatch(hexRefused(at))
    dispatch(play({ type: 'walk', at }))
  }

/** One step, in the first of these directions that is open, so that the keeper slides along a wall and round a bend. */
export const stepKeeper =
  (directions: readonly Hex[]): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    const refusal = phaseRefusal(run, 'walk')
    if (refusal) return void dispatch(noticed({ type: 'refused', refusal }))

    const from = keeperOf(run.board)
    const ahead = directions.map((direction) => stepFrom(from, direction))
    const steps = ahead.flatMap((next) => stepsFrom(run.board.map, from).filter((at) => sameFromAbove(at, next)))
    const step = steps.find((at) => !towerAt(run.board, at)) ?? steps[0]
    if (step) return dispatch(sendKeeper(step))
    dispatch(hexRefused(ahead[0]))
    dispatch(noticed({ type: 'refused', refusal: { code: 'noFooting' } }))
  }
