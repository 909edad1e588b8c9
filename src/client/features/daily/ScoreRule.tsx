import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { POINTS } from '../../../api/daily'

export function ScoreRule(): ReactNode {
  const { t } = useTranslation('daily')
  return <small>{t('board.rule', { replace: { ...POINTS, minutes: POINTS.parSeconds / 60 } })}</small>
}
