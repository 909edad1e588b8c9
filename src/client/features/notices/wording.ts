import type { TFunction } from 'i18next'
import type { Refusal } from '../../../rules/commands'
import { MAX_FILE_BYTES, type FileProblem } from '../../../save/problem'
import type { Notice } from './noticesSlice'

const CHECKPOINT_NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI']
const MEGABYTE = 1_000_000

export function refusalText(t: TFunction, refusal: Refusal): string {
  switch (refusal.code) {
    case 'blocksRoute': {
      const checkpoint = CHECKPOINT_NUMERALS[refusal.leg]
      return checkpoint ? t('refusal.blocksCheckpoint', { checkpoint }) : t('refusal.blocksExit')
    }
    case 'keepMore':
      return t('refusal.keepMore', { count: refusal.count })
    case 'cannotAfford':
      return t('refusal.cannotAfford', { price: refusal.price, gold: refusal.gold })
    case 'wrongPhase':
      return t(`refusal.wrongPhase.${refusal.phase}`)
    default:
      return t(`refusal.${refusal.code}`)
  }
}

export const problemText = (t: TFunction, problem: FileProblem): string =>
  t(`fileProblem.${problem.code}`, { replace: { ...problem, megabytes: MAX_FILE_BYTES / MEGABYTE } })

export function noticeText(t: TFunction, notice: Notice): string {
  switch (notice.type) {
    case 'refused':
      return refusalText(t, notice.refusal)
    case 'fileRefused':
      return t('notice.fileRefused', { cause: problemText(t, notice.problem) })
    case 'autosaveDamaged':
      return t(notice.recovered ? 'notice.autosaveRecovered' : 'notice.autosaveLost', {
        cause: problemText(t, notice.problem),
      })
    case 'crafted':
      return t('notice.crafted', { tower: t(`tower.${notice.kind}.name`, { ns: 'content' }) })
    case 'waveCleared':
      return notice.leaks > 0
        ? t('notice.waveLeaked', { wave: notice.wave, count: notice.leaks })
        : t('notice.waveCleared', { wave: notice.wave })
    default:
      return t(`notice.${notice.type}`, { replace: notice })
  }
}
