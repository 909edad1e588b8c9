import type { Career } from '../profile/profile'
import { seal, unseal, verified } from './envelope'
import { damagedAt, type Unreadable } from './problem'
import { recordingFault } from './recordingFault'
import { repairAquarium, type Repairs } from './repairAquarium'
import { careerSchema } from './schema/profileSchema'

/** `repairs` is there if the aquarium needed any. */
export function decodeProfile(text: string): { career: Career; repairs?: Repairs } | Unreadable {
  const file = unseal('profile', careerSchema, text)
  if ('problem' in file) return file
  // Each past run must make a sound replay.
  for (const [index, { recording }] of file.contents.profile.history.entries()) {
    const fault = recording.rules === null ? undefined : recordingFault(recording)
    if (fault) return damagedAt(`profile.history[${index}].recording.${fault}`)
  }
  const { aquarium, repairs } = repairAquarium(file.contents.aquarium)
  return { career: { ...file.contents, aquarium }, ...(Object.keys(repairs).length > 0 && { repairs }) }
}

/** Throws if the result could not be opened again, which is a bug in the caller. */
export const encodeProfile = ({ profile, achievements, aquarium }: Career): string =>
  verified(seal('profile', { profile, achievements, aquarium }), decodeProfile)
