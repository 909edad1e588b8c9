import type { Recording } from './recording'
import type { Run } from './run'

/** The run as its present round began. Keep what this gives after every change, to have something to rewind to. */
export const roundStartOf = (run: Run, known: Run | undefined): Run =>
  known && (known.phase.wave === run.phase.wave || run.phase.name !== 'build') ? known : run

/** The recording as it stood when a round began, marked as assisted. The round's draws will be the same again. */
export function rewound(recording: Recording, { phase }: Run): Recording {
  const { commands, waves } = recording
  const starts = commands.flatMap(({ type }, index) => (type === 'startWave' ? [index] : []))
  const afterLastWave = (starts[phase.wave - 2] ?? -1) + 1
  const kept = afterLastWave + (commands[afterLastWave]?.type === 'playOn' ? 1 : 0)
  return {
    ...recording,
    assisted: true,
    commands: commands.slice(0, kept),
    waves: waves.filter(({ wave }) => wave < phase.wave),
  }
}
