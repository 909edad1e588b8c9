import type { Hex } from '../../../lib/hex'
import { isCampaign } from '../../../rules/mode'
import { open } from '../../app/navigation'
import type { AppThunk } from '../../app/store'
import { fingerAimed, toolTaken } from '../control/controlSlice'
import { SHOP_PATH } from '../game/gamePaths'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { obstacleTo } from './purchases'

export const openShop = (): AppThunk => (dispatch, getState) => {
  if (isCampaign(selectRun(getState()))) open(SHOP_PATH)
  else dispatch(noticed({ type: 'refused', refusal: { code: 'campaignOnly' } }))
}

/** Takes a miner in hand, aimed at a wall if one is given. Nothing is paid until it is put down. */
export const takeMiner =
  (at?: Hex): AppThunk =>
  (dispatch, getState) => {
    const refusal = obstacleTo(selectRun(getState()), 'miner')
    if (refusal) return void dispatch(noticed({ type: 'refused', refusal }))
    dispatch(toolTaken({ type: 'miner' }))
    if (at) dispatch(fingerAimed(at))
  }
