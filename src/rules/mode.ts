import { MODE_SPECS, type ModeSpec } from '../content/modes'
import { TEAM_HEALTH } from '../content/online'
import { required } from '../lib/required'
import type { Run } from './run'

export const modeOf = ({ settings }: Pick<Run, 'settings'>): ModeSpec => MODE_SPECS[settings.mode]

export const isCampaign = (run: Pick<Run, 'settings'>): boolean => modeOf(run).campaign

export const isSurvivor = ({ settings }: Pick<Run, 'settings'>): boolean => settings.online?.mode === 'survivor'

export const teamSize = ({ settings }: Pick<Run, 'settings'>): number => settings.online?.team ?? 1

export const teamHealth = (run: Pick<Run, 'settings'>): number =>
  required(TEAM_HEALTH[teamSize(run) - 1], 'size of a team')
