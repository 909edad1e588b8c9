import type { Recording } from '../rules/recording'
import type { Phase } from '../rules/run'

const wavesStarted = ({ commands }: Recording): number => commands.filter(({ type }) => type === 'startWave').length

/** Where a recording contradicts itself. Only the last wave that it starts may lack a record. */
export function recordingFault(recording: Recording): string | undefined {
  const misnumbered = recording.waves.findIndex(({ wave }, index) => wave !== index + 1)
  if (misnumbered >= 0) return `waves[${misnumbered}].wave`
  const unrecorded = wavesStarted(recording) - recording.waves.length
  return unrecorded === 0 || unrecorded === 1 ? undefined : 'waves'
}

/** Where a recording fails to lead up to a run's phase. */
export function historyFault(recording: Recording, { name, wave }: Phase): string | undefined {
  const finished = name === 'won' || name === 'lost' ? wave : wave - 1
  if (recording.waves.length !== finished) return 'waves'
  if (wavesStarted(recording) !== finished + (name === 'wave' ? 1 : 0)) return 'commands'
  return recordingFault(recording)
}
