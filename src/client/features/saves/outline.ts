import type { TFunction } from 'i18next'
import type { Run } from '../../../rules/run'
import type { RunOutline } from './savesSlice'

export const outlineOf = ({ settings, phase, player }: Run): RunOutline => ({
  mode: settings.mode,
  wave: phase.wave,
  health: player.health,
})

export const outlineText = (t: TFunction, { mode, wave, health }: RunOutline): string =>
  t('saves.outline', { mode: t(`mode.${mode}.name`, { ns: 'content' }), wave, health })
