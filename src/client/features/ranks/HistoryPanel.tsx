import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Choice, optionsOf } from '../../ui/Choice'
import { MatchList } from './MatchList'
import styles from './Ranks.module.css'
import { StatisticsPanel } from './StatisticsPanel'

const VIEWS = ['matches', 'statistics'] as const

export function HistoryPanel(): ReactNode {
  const { t } = useTranslation('ranks')
  const [view, setView] = useState<(typeof VIEWS)[number]>('matches')
  return (
    <div className={styles.stack}>
      <div className={styles.views}>
        <Choice
          label={t('view.label')}
          value={view}
          options={optionsOf(VIEWS, (each) => t(`view.${each}`))}
          onChange={setView}
        />
      </div>
      {view === 'matches' ? <MatchList /> : <StatisticsPanel />}
    </div>
  )
}
