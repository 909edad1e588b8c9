import type { EnemyKind } from '../content/enemies'
import { CAMPAIGN_ROSTER } from '../content/waves'
import type { RunEvent } from '../rules/commands'
import type { Run } from '../rules/run'
import { wavePlan } from '../rules/wavePlan'
import { withProgress } from './achievements'
import { withPastRun } from './history'
import { withGains } from './ledger'
import { readRun } from './measures'
import type { PlayedRun } from './playedRun'
import type { Career, Profile } from './profile'
import { hasEnded, resultOf, withRecord } from './records'
import { union } from './union'

export interface RunStep extends PlayedRun {
  before: Run
  events: readonly RunEvent[]
}

/** Whatever else a player does shows in the run by the time that one of these comes. */
const NOTABLE: readonly RunEvent['type'][] = [
  'crafted',
  'merged',
  'bought',
  'wishAnswered',
  'levelChanged',
  'treasureTaken',
  'waveStarted',
  'waveCleared',
  'lost',
]

const counts = ({ settings }: Run): boolean => settings.mode !== 'practice'

function creaturesMet(run: Run): EnemyKind[] {
  const { name, wave } = run.phase
  const started = name === 'build' || name === 'select' ? wave - 1 : wave
  return CAMPAIGN_ROSTER.slice(0, started).map((_, index) => wavePlan(run, index + 1).enemy)
}

function withResult(profile: Profile, played: PlayedRun, now: number): Profile {
  const result = resultOf(played, now)
  const { recording } = played
  return {
    ...profile,
    records: recording.assisted ? profile.records : withRecord(profile.records, result),
    history: withPastRun(profile.history, { ...result, recording }),
  }
}

function withFinds(profile: Profile, { id, before, run }: RunStep): Profile {
  const met = union(profile.met, creaturesMet(run))
  const crafted = union(profile.crafted, run.player.totals.crafted)
  const ledger = withGains(profile.ledger, id, before, run)
  const same = met === profile.met && crafted === profile.crafted && ledger === profile.ledger
  return same ? profile : { ...profile, met, crafted, ledger }
}

/** The career after one change to a run. If nothing came of it, the very same career, so nothing need be stored. */
export function advanced(career: Career, step: RunStep, now: number): Career {
  if (!counts(step.run) || !step.events.some(({ type }) => NOTABLE.includes(type))) return career
  const found = withFinds(career.profile, step)
  const profile = hasEnded(step.run) ? withResult(found, step, now) : found
  const achievements = withProgress(career.achievements, readRun({ ...step, profile }), { at: now, run: step.id })
  return profile === career.profile && achievements === career.achievements
    ? career
    : { ...career, profile, achievements }
}

/** The career after a run was left for another. It counts as far as it got, until it is taken up again. */
export function setAside(career: Career, played: PlayedRun, now: number): Career {
  const { run } = played
  if (!counts(run) || hasEnded(run) || run.player.totals.wavesCleared === 0) return career
  return { ...career, profile: withResult(career.profile, played, now) }
}
