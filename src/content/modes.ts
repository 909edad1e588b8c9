export const MODES = ['classic', 'practice', 'campaign', 'daily'] as const
export type Mode = (typeof MODES)[number]

export interface ModeSpec {
  /** With qualities, gold, the creatures and all the recipes. */
  campaign: boolean
  winningWave: number
  /** The player may go on after the victory, up to this wave. */
  lastWave: number
}

const CLASSIC: ModeSpec = { campaign: false, winningWave: 10, lastWave: Infinity }

export const MODE_SPECS: Record<Mode, ModeSpec> = {
  classic: CLASSIC,
  practice: CLASSIC,
  campaign: { campaign: true, winningWave: 50, lastWave: 200 },
  daily: { campaign: true, winningWave: 20, lastWave: 20 },
}

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

/** What enemies' health is multiplied by in the campaign. */
export const DIFFICULTY_HEALTH: Record<Difficulty, number> = { easy: 0.5, normal: 1, hard: 1.3 }

/** `date` is the UTC date, as in 2026-07-07. */
export const dailySeed = (date: string): string => `daily-${date}`
