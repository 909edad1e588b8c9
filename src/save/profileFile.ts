import type { Career } from '../profile/profile'
import { seal, unseal, verified } from './envelope'
import { damagedAt, type Unreadable } from './problem'
import { recordingFault } from './recordingFault'
import { careerSchema } from './schema/profileSchema'

export function decodeProfile(text: string): { career: Career } | Unreadable {
  const file = unseal('profile', careerSchema, text)
  if ('problem' in file) return file
  // Each past run must make a sound replay.
  for (const [index, { recording }] of file.contents.profile.history.entries()) {
    const fault = recording.rules === null ? undefined : recordingFault(recording)
    if (fault) return damagedAt(`profile.history[${index}].recording.${fault}`)
  }
  return { career: file.contents }
}

/** Throws if the result could not be opened again, which is a bug in the caller. */
export const encodeProfile = ({ profile, achievements }: Career): string =>
  verified(seal('profile', { profile, achievements }), decodeProfile)
