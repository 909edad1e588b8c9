import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { askStatistics } from './api'
import styles from './Ranks.module.css'
import { SeasonSelect } from './SeasonSelect'
import { TotalsCard } from './TotalsCard'
import { Unanswered } from './Unanswered'
import { useLatest } from './useLatest'

export function StatisticsPanel(): ReactNode {
  const { t } = useTranslation('ranks')
  const [season, setSeason] = useState<string>()
  const [statistics, askAgain] = useLatest(askStatistics, season)

  if (!statistics || 'refusal' in statistics) return <Unanswered failed={statistics} onRetry={askAgain} />
  const { seasons, totals } = statistics
  if (seasons.length === 0) return <p className={styles.empty}>{t('history.empty')}</p>
  return (
    <>
      <SeasonSelect seasons={seasons} value={season} withAllTime onChange={setSeason} />
      <div className={styles.cards}>
        {totals.map((each) => (
          <TotalsCard
            key={[each.mode, each.profile, each.size, each.kind].join()}
            totals={each}
            withProfile={totals.some(({ mode, profile }) => mode === each.mode && profile !== each.profile)}
          />
        ))}
      </div>
    </>
  )
}
