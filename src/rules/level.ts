import { EXPERIENCE } from '../content/round'

export interface LevelProgress {
  level: number
  /** Experience earned at this level, out of what it takes to leave it. */
  earned: number
  needed: number
}

export function levelOf(experience: number): LevelProgress {
  const progress = { level: 1, earned: experience, needed: EXPERIENCE.firstLevel }
  while (progress.earned >= progress.needed) {
    progress.earned -= progress.needed
    progress.needed += EXPERIENCE.perLevel
    progress.level++
  }
  return progress
}
