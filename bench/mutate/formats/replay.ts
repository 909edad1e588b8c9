import { pick, seededDraws } from '../../../src/lib/random'
import { apply } from '../../../src/rules/apply'
import { newRun } from '../../../src/rules/newRun'
import { fightWave, playReplay, type Replay } from '../../../src/rules/replay'
import { decodeReplay, encodeReplay } from '../../../src/save/replayFile'
import { ACCEPTED, assertAlike, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

/** Without the commands that the rules refuse, and with the waves that the rest lead to. */
function resealed({ settings, recording }: Replay): Replay {
  const draws = seededDraws(settings.seed)
  const { commands, waves }: Pick<Replay['recording'], 'commands' | 'waves'> = { commands: [], waves: [] }
  let run = newRun(settings, draws)
  for (const command of recording.commands) {
    const outcome = apply(run, command, draws)
    if ('refusal' in outcome) continue
    commands.push(command)
    const fought = outcome.run.phase.name === 'wave' ? fightWave(outcome.run, draws) : undefined
    if (fought) waves.push(fought.record)
    run = (fought ?? outcome).run
  }
  return { settings, recording: { ...recording, commands, waves } }
}

/** Played, and written again. */
export function replay(): Format {
  // The campaign's takes far longer to play.
  const samples = fixtures('replay-v1', 'replay-v1', 'replay-v1', 'campaign-replay-v1')
  return {
    mutant(random) {
      const text = mutated(pick(random, samples), random)
      const decoded = decodeReplay(text)
      return 'replay' in decoded && random() < 0.5 ? encodeReplay(resealed(decoded.replay)) : text
    },
    take(text) {
      const decoded = decodeReplay(text)
      if ('problem' in decoded) return decoded.problem.code
      assertAlike(decodeReplay(encodeReplay(decoded.replay)), decoded)
      const { verdict } = playReplay(decoded.replay)
      return verdict === 'matches' ? ACCEPTED : verdict
    },
  }
}
