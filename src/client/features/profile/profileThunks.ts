import { missingFrom } from '../../../profile/aquarium'
import { merged } from '../../../profile/merged'
import type { FileProblem } from '../../../save/problem'
import { decodeProfile, encodeProfile } from '../../../save/profileFile'
import type { AppThunk } from '../../app/store'
import { download } from '../../platform/download'
import { careerImported } from './careerActions'
import { careerOf } from './careerOf'
import { profileWarningSet } from './profileSlice'

export const exportProfile = (): AppThunk => (_, getState) =>
  download('tanabata-profile.json', encodeProfile(careerOf(getState())))

/** Merges rather than replaces, so an import can lose nothing. Gives the problem if there was one. */
export const importProfile =
  (text: string): AppThunk<FileProblem | undefined> =>
  (dispatch, getState) => {
    const decoded = decodeProfile(text)
    if ('problem' in decoded) return decoded.problem
    const career = merged(careerOf(getState()), decoded.career)
    dispatch(careerImported(career))
    const crowded = (decoded.repairs?.crowded ?? 0) + missingFrom(career.aquarium, decoded.career.aquarium).length
    if (decoded.repairs || crowded > 0) {
      dispatch(profileWarningSet({ type: 'importRepaired', repairs: { ...decoded.repairs, crowded } }))
    }
  }
