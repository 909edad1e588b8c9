import type { Career } from '../../../profile/profile'
import type { AppState } from '../../app/store'

export const careerOf = ({ profile, achievements }: AppState): Career => ({
  profile: profile.data,
  achievements: achievements.standings,
})
