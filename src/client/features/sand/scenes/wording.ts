import type { TFunction } from 'i18next'
import { LARGEST_SAND_SIDE } from '../../../../content/elements'
import type { SandProblem } from '../../../../save/sand/problem'
import type { ReadProblem } from '../../../platform/readFile'
import { causeText } from '../../profile/wording'

export type SceneProblem = SandProblem | ReadProblem

export function sceneProblemText(t: TFunction, problem: SceneProblem): string {
  switch (problem.code) {
    case 'sceneTooLarge':
    case 'unknownElement':
    case 'outOfRange':
    case 'wrongTotal':
      return t(`scenes.problem.${problem.code}`, { ns: 'sand', replace: { ...problem, side: LARGEST_SAND_SIDE } })
    default:
      return causeText(t, problem, 'sand')
  }
}

/** Only the letters and digits of a name reach the file system. */
export const fileNameOf = (name: string, extension: 'json' | 'png'): string =>
  `${['tanabata', 'sand', ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-')}.${extension}`
