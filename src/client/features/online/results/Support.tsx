import { HandHelping } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Report } from '../../../../match/report'
import { useNumber } from '../../../ui/useNumber'
import styles from './Report.module.css'

/** What a player did that their own damage does not show. */
export function Support({ report: { support, ingredientsGiven } }: { report: Report }): ReactNode {
  const { t } = useTranslation('online')
  const number = useNumber()
  const all = [
    ['added', support.added],
    ['held', support.held],
    ['given', ingredientsGiven],
  ] as const
  const figures = all.filter(([, value]) => Math.round(value) > 0)
  if (figures.length === 0) return null

  return (
    <>
      <h4>
        <HandHelping />
        {t('report.support.title')}
      </h4>
      <dl className={styles.sums}>
        {figures.map(([figure, value]) => (
          <div key={figure}>
            <dt>{t(`report.support.${figure}`)}</dt>
            <dd>{number(value, 0)}</dd>
          </div>
        ))}
      </dl>
    </>
  )
}
