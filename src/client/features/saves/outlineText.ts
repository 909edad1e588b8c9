import type { TFunction } from 'i18next'
import type { RunOutline } from './savesSlice'

export const outlineText = (t: TFunction, { mode, wave, health }: RunOutline): string =>
  t('saves.outline', { mode: t(`mode.${mode}.name`, { ns: 'content' }), wave, health })
