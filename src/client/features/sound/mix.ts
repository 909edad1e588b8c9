import type { PhaseName, Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import { PATHS } from '../../app/navigation'
import type { AppState } from '../../app/store'
import type { Mood } from '../../sound/moods'
import type { Mix } from '../../sound/Sound'
import type { ReplayView } from '../replay/replayView'
import { selectRunIfAny } from '../run/runSelectors'

const PHASE_MOODS: Record<PhaseName, Mood> = {
  build: 'build',
  select: 'build',
  wave: 'wave',
  won: 'victory',
  lost: 'defeat',
}

/** Above this speed a replay's rounds are over before a tune has begun, so it keeps to the music of a wave. */
const FASTEST_FOLLOWED = 4

const moodOf = (run: Run): Mood =>
  run.phase.name === 'wave' && wavePlan(run).spec.role === 'BOSS' ? 'boss' : PHASE_MOODS[run.phase.name]

export interface Surroundings {
  path: string
  hidden: boolean
  replay?: ReplayView
}

function sceneOf(state: AppState, { path, replay }: Surroundings): Pick<Mix, 'mood' | 'ducked'> {
  if (replay) {
    const mood = replay.speed > FASTEST_FOLLOWED && !replay.ending ? 'wave' : moodOf(replay.run)
    return { mood, ducked: replay.paused || replay.seeking !== undefined }
  }
  if ([PATHS.pond, PATHS.aquarium, PATHS.sand].some((calm) => path.startsWith(calm)))
    return { mood: 'pond', ducked: false }
  const run = path.startsWith(PATHS.game) && selectRunIfAny(state)
  if (!run) return { mood: 'menu', ducked: false }

  if (state.battle.waiting) return { mood: 'build', ducked: false }
  const halted = run.phase.name === 'wave' && (state.battle.paused || path !== PATHS.game)
  // A volume cannot be set by ear while the music is ducked.
  return { mood: moodOf(run), ducked: (halted || path === PATHS.pause) && !path.endsWith('/settings') }
}

/** What should be heard now. */
export function mixOf(state: AppState, surroundings: Surroundings): Mix {
  const { sound, music, effects } = state.settings
  const silent = sound === 'off' || surroundings.hidden || state.saves.ousted
  return { ...sceneOf(state, surroundings), music: silent ? 0 : music, effects: silent ? 0 : effects }
}
