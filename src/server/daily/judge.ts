import { createHash } from 'node:crypto'
import type { DailyRefusal } from '../../api/daily'
import { hashData } from '../../lib/hash'
import { seededDraws } from '../../lib/random'
import { hasEnded } from '../../profile/records'
import { apply } from '../../rules/apply'
import { newRun } from '../../rules/newRun'
import type { Recording, WaveRecord } from '../../rules/recording'
import { fightWave } from '../../rules/replay'
import type { Run, RunSettings } from '../../rules/run'

/** A player's commands, and the waves that they are said to lead to. */
export interface Claim extends Pick<Recording, 'commands' | 'waves'> {
  /** The server's own, for the day. */
  settings: RunSettings
}

export interface Accepted {
  /** As the replay went. */
  fought: WaveRecord[]
  fingerprint: string
}

export type Verdict = Accepted | { refusal: DailyRefusal }

/**
 * Which towers fought a wave, and how it went. Walls, links and the order of moves count only through the outcome,
 * so a copy that is padded or reordered leaves the same trace. Stored fingerprints rest on this text.
 */
function traceOf({ board }: Run, { ticks, kills, leaks, health }: WaveRecord): string {
  const towers = board.towers
    .filter(({ kind }) => kind !== 'WALL')
    .map(({ kind, quality, at }) => [kind, quality, at.q, at.r, at.z].join())
  return JSON.stringify([towers.sort(), ticks, kills, leaks, health])
}

/** Plays the commands. The claimed waves can get a run refused, and never add to its score. */
export function judge({ settings, commands, waves: claimed }: Claim): Verdict {
  const draws = seededDraws(settings.seed)
  const fingerprint = createHash('sha256')
  const fought: WaveRecord[] = []
  let run = newRun(settings, draws)

  for (const [index, command] of commands.entries()) {
    const outcome = apply(run, command, draws)
    if ('refusal' in outcome)
      return { refusal: { code: 'dailyIllegalMove', move: index + 1, cause: outcome.refusal.code } }
    run = outcome.run
    if (run.phase.name !== 'wave') continue

    const claim = claimed[fought.length]
    if (!claim) return { refusal: { code: 'dailyUnfinished' } }
    const { run: after, record } = fightWave(run, draws)
    if (hashData(record) !== hashData(claim)) return { refusal: { code: 'dailyOtherResult', wave: record.wave } }
    fingerprint.update(traceOf(run, record))
    fought.push(record)
    run = after
  }

  if (claimed.length > fought.length) return { refusal: { code: 'dailyOtherResult', wave: fought.length + 1 } }
  if (!hasEnded(run)) return { refusal: { code: 'dailyUnfinished' } }
  if (run.player.totals.wavesCleared === 0) return { refusal: { code: 'dailyNoWaves' } }
  return { fought, fingerprint: fingerprint.digest('hex') }
}
