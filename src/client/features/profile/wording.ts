import type { TFunction } from 'i18next'
import { CLOSE_CALL_HEALTH, type Achievement } from '../../../content/achievements'
import type { Result } from '../../../profile/records'
import type { RunSettings } from '../../../rules/run'
import type { FileKind } from '../../../save/problem'
import { REPAIR_KINDS, type Repairs } from '../../../save/repairAquarium'
import type { ReadProblem } from '../../platform/readFile'
import { dayText } from '../menu/daily'
import { problemText } from '../notices/wording'

type ProfileT = TFunction<'profile'>

export function resultText(t: ProfileT, { waves: count, health }: Result): string {
  const waves = t('result.waves', { count })
  return health > 0 ? t('result.withHealth', { waves, health }) : waves
}

/** The mode, with the campaign's difficulty or the Daily's day, and any world but Meadow. */
export function contestText(t: TFunction, { mode, difficulty, seed, world }: RunSettings, language: string): string {
  const name = t(`mode.${mode}.name`, { ns: 'content' })
  if (mode === 'daily') return `${name} · ${dayText(seed, language)}`
  return [
    name,
    mode === 'campaign' && t(`difficulty.${difficulty}.name`, { ns: 'content' }),
    world && t(`world.${world}.name`, { ns: 'content' }),
  ]
    .filter(Boolean)
    .join(' · ')
}

export const achievementAbout = (t: ProfileT, { id, goal }: Achievement): string =>
  t(`achievement.${id}.about`, { replace: { goal, health: CLOSE_CALL_HEALTH } })

export const repairsText = (t: TFunction, repairs: Repairs): string =>
  REPAIR_KINDS.filter((kind) => repairs[kind])
    .map((kind) => t(`repair.${kind}`, { ns: 'profile', count: repairs[kind] }))
    .join('; ')

/** Why a file is of no use as the kind that was wanted. */
export function causeText(t: TFunction, problem: ReadProblem, kind: FileKind): string {
  const name = (each: FileKind): string => t(`file.kind.${each}`, { ns: 'profile' })
  switch (problem.code) {
    case 'unreadable':
      return t('file.unreadable', { ns: 'profile' })
    case 'foreign':
      return t('file.foreign', { ns: 'profile', wanted: name(kind) })
    case 'wrongKind':
      return t('file.wrongKind', { ns: 'profile', wanted: name(kind), found: name(problem.found) })
    default:
      return problemText(t, problem, kind)
  }
}
