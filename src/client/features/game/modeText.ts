import type { TFunction } from 'i18next'
import { isCampaign } from '../../../rules/mode'
import type { RunSettings } from '../../../rules/run'

/** As in "Campaign · Hard · River · assisted". */
export const modeText = (t: TFunction, settings: RunSettings, assisted: boolean): string =>
  [
    t(`mode.${settings.mode}.name`, { ns: 'content' }),
    isCampaign({ settings }) && t(`difficulty.${settings.difficulty}.name`, { ns: 'content' }),
    settings.world && t(`world.${settings.world}.name`, { ns: 'content' }),
    assisted && t('hud.assisted'),
  ]
    .filter(Boolean)
    .join(' · ')
