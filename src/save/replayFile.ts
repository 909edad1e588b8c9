import * as z from 'zod/mini'
import type { Replay } from '../rules/replay'
import { seal, unseal, verified } from './envelope'
import { damagedAt, type Unreadable } from './problem'
import { recordingFault } from './recordingFault'
import { recordingSchema } from './schema/recordingSchema'
import { settingsSchema } from './schema/runSchema'

export type { Replay }

const replaySchema = z.object({ settings: settingsSchema, recording: recordingSchema })

/** A replay from other rules opens too: `playReplay` declines to play it, and its summaries can be shown. */
export function decodeReplay(text: string): { replay: Replay } | Unreadable {
  const file = unseal('replay', replaySchema, text)
  if ('problem' in file) return file
  const replay = file.contents
  const fault = replay.recording.rules === null ? undefined : recordingFault(replay.recording)
  return fault ? damagedAt(`recording.${fault}`) : { replay }
}

/** Throws if the result could not be opened again, which is a bug in the caller. */
export const encodeReplay = ({ settings, recording }: Replay): string =>
  verified(seal('replay', { settings, recording }), decodeReplay)
