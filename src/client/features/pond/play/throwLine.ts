import { seededDraws } from '../../../../lib/random'
import { nextBite, rodOf } from '../../../../profile/angling'
import { newCast } from '../../../../rules/fishing/cast'
import { hourAt, periodAt } from '../../../../rules/fishing/daylight'
import type { AppThunk } from '../../../app/store'
import { endCast } from '../pondThunks'
import type { Thrown } from './Angler'

/** A cast for the fish that is there now. Each attempt at the same fish has a wait of its own. */
export const throwLine =
  (wantsLure: boolean, attempt: number): AppThunk<Thrown> =>
  (dispatch, getState) => {
    const { profile, settings } = getState()
    const { pond } = profile.data
    const bite = nextBite(profile.data, periodAt(hourAt(Date.now())), wantsLure)
    const random = seededDraws(pond.seed)('cast', bite.turn, attempt)
    return {
      cast: newCast(bite.fish, { rod: rodOf(pond), easy: settings.reel === 'easy' }, random),
      onEnd: (end) => dispatch(endCast(bite, end)),
    }
  }
