import { ACHIEVEMENTS, type Achievement, type AchievementId } from '../content/achievements'

export interface Standing {
  /** The best so far, up to the goal. */
  progress: number
  /** When, and in the run with which id, if in any. */
  earned?: { at: number; run?: string }
}

/** One that is missing has no progress. */
export type Achievements = Partial<Record<AchievementId, Standing>>

export const earnedOf = (achievements: Achievements): Achievement[] =>
  ACHIEVEMENTS.filter(({ id }) => achievements[id]?.earned)

/** Progress only rises, and what is earned stays earned. */
export function withProgress(
  achievements: Achievements,
  read: (achievement: Achievement) => number,
  earned: NonNullable<Standing['earned']>,
): Achievements {
  return ACHIEVEMENTS.reduce((all, achievement) => {
    const { id, goal } = achievement
    const standing = all[id]
    if (standing?.earned) return all
    const progress = read(achievement)
    if (progress >= goal) return { ...all, [id]: { progress: goal, earned } }
    return progress > (standing?.progress ?? 0) ? { ...all, [id]: { progress } } : all
  }, achievements)
}

/** The one that was earned first, or else the one that is further on. */
function better(a: Standing, b: Standing): Standing {
  if (a.earned || b.earned) return (a.earned?.at ?? Infinity) <= (b.earned?.at ?? Infinity) ? a : b
  return a.progress >= b.progress ? a : b
}

export const mergedAchievements = (ours: Achievements, theirs: Achievements): Achievements =>
  ACHIEVEMENTS.reduce((all, { id }) => {
    const other = theirs[id]
    return other ? { ...all, [id]: better(all[id] ?? other, other) } : all
  }, ours)
