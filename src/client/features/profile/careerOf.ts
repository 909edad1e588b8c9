import type { Career } from '../../../profile/profile'
import type { AppState } from '../../app/store'

export const careerOf = ({ profile, achievements, aquarium }: AppState): Career => ({
  profile: profile.data,
  achievements: achievements.standings,
  aquarium: aquarium.tank,
})
