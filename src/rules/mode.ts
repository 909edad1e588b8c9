import { MODE_SPECS, type ModeSpec } from '../content/modes'
import type { Run } from './run'

export const modeOf = ({ settings }: Pick<Run, 'settings'>): ModeSpec => MODE_SPECS[settings.mode]

export const isCampaign = (run: Pick<Run, 'settings'>): boolean => modeOf(run).campaign
