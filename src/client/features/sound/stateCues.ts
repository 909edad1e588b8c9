import { sameHex } from '../../../lib/hex'
import type { AppState } from '../../app/store'
import type { Cue } from '../../sound/voices'

function keepCue({ phase }: AppState, { phase: before }: AppState): Cue | undefined {
  if (phase?.name !== 'select' || before?.name !== 'select') return undefined
  if (phase.chosen.some((id) => !before.chosen.includes(id))) return ['keep']
  return phase.chosen.length < before.chosen.length ? ['release'] : undefined
}

function pointerCue({ control, phase }: AppState, { control: before }: AppState): Cue | undefined {
  const { cursor, aimed, selection } = control
  const moved = cursor && !(before.cursor && sameHex(cursor, before.cursor))
  if (aimed && (moved || !before.aimed)) return ['aim']
  if (selection && selection !== before.selection) return ['select']
  return moved && phase?.name === 'build' ? ['hover'] : undefined
}

/** The sound of a change in the store for which the rules have no event. */
export function stateCue(state: AppState, before: AppState): Cue | undefined {
  const { settings, notices, achievements } = state
  if (settings.effects !== before.settings.effects || settings.sound !== before.settings.sound) return ['sample']
  if (notices.shown.some(({ type, id }) => type === 'refused' && id >= before.notices.nextId)) return ['refuse']
  const [toast] = achievements.toasts
  if (toast && toast !== before.achievements.toasts[0]) return ['achievement']
  return keepCue(state, before) ?? pointerCue(state, before)
}
