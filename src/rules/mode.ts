import { MODE_SPECS, type ModeSpec } from '../content/modes'
import { TEAM_FACTORS } from '../content/online'
import { required } from '../lib/required'
import type { Run } from './run'

export const modeOf = ({ settings }: Pick<Run, 'settings'>): ModeSpec => MODE_SPECS[settings.mode]

export const isCampaign = (run: Pick<Run, 'settings'>): boolean => modeOf(run).campaign

export const isSurvivor = ({ settings }: Pick<Run, 'settings'>): boolean => settings.online?.mode === 'survivor'

export const teamFactor = ({ settings }: Pick<Run, 'settings'>): number =>
  required(TEAM_FACTORS[(settings.online?.team ?? 1) - 1], 'size of a team')
