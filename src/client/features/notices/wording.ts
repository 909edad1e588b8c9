import type { TFunction } from 'i18next'
import { MVP } from '../../../content/economy'
import { FIRST_QUALITY } from '../../../content/qualities'
import type { Refusal } from '../../../rules/commands'
import { mostBytesOf, type FileKind, type FileProblem } from '../../../save/problem'
import { numeral, towerName } from '../info/names'
import type { Notice } from './noticesSlice'

const MEGABYTE = 1_000_000

export function refusalText(t: TFunction, refusal: Refusal): string {
  switch (refusal.code) {
    case 'blocksRoute': {
      const checkpoint = numeral(refusal.leg + 1)
      return checkpoint ? t('refusal.blocksCheckpoint', { checkpoint }) : t('refusal.blocksExit')
    }
    case 'keepMore':
      return t('refusal.keepMore', { count: refusal.count })
    case 'cannotAfford':
      return t('refusal.cannotAfford', { price: refusal.price, gold: refusal.gold })
    case 'tooManyPours':
      return t('refusal.tooManyPours', { most: refusal.most })
    case 'wrongPhase':
      return t(`refusal.wrongPhase.${refusal.phase}`)
    default:
      return t(`refusal.${refusal.code}`)
  }
}

const OTHER_KINDS = { profile: 'isProfile', sand: 'isSand', match: 'isMatch' } as const

export const problemText = (t: TFunction, problem: FileProblem, kind?: FileKind): string =>
  problem.code === 'wrongKind' && problem.found !== 'save' && problem.found !== 'replay'
    ? t(`fileProblem.${OTHER_KINDS[problem.found]}`)
    : t(`fileProblem.${problem.code}`, { replace: { ...problem, megabytes: mostBytesOf(kind) / MEGABYTE } })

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
      return t('notice.crafted', {
        tower: towerName(t, notice.kind, notice.quality > FIRST_QUALITY ? notice.quality : undefined),
      })
    case 'merged':
    case 'downgraded':
      return t(`notice.${notice.type}`, { tower: towerName(t, notice.kind, notice.quality) })
    case 'wishAnswered':
      return t(notice.granted ? 'notice.wishGranted' : 'notice.wishDenied', { tower: towerName(t, notice.kind) })
    case 'treasureTaken':
      return notice.gold > 0
        ? t('keeper.treasure', { ns: 'content', gold: notice.gold })
        : t('keeper.found', { ns: 'content' })
    case 'starEarned':
      return t('notice.starEarned', {
        tower: towerName(t, notice.kind),
        stars: notice.stars,
        bonus: notice.stars * MVP.bonus,
      })
    case 'discovered':
      return t(notice.others > 0 ? 'journal.foundSeveral' : 'journal.found', {
        ns: 'sand',
        name: t(`journal.page.${notice.page}.name`, { ns: 'sand' }),
        others: notice.others,
      })
    case 'sceneNotKept':
      return t(`scenes.trouble.${notice.trouble}`, { ns: 'sand' })
    case 'sceneDamaged':
      return t('scenes.damaged', { ns: 'sand' })
    case 'fightLeft':
      return t('pond.fightLeft', { ns: 'pond' })
    default:
      return t(`notice.${notice.type}`, { replace: notice })
  }
}
