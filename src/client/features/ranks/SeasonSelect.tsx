import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Ranks.module.css'

interface SeasonSelectProps {
  seasons: readonly string[]
  /** Undefined is all time. */
  value?: string
  withAllTime?: boolean
  onChange: (season?: string) => void
}

const QUARTERS = ['Q1', 'Q2', 'Q3', 'Q4'] as const

export function SeasonSelect({ seasons, value = '', withAllTime, onChange }: SeasonSelectProps): ReactNode {
  const { t } = useTranslation('ranks')
  function nameOf(season: string): string {
    const quarter = QUARTERS.find((each) => season.endsWith(each))
    return quarter ? t(`season.${quarter}`, { year: season.slice(0, 4) }) : season
  }

  return (
    <label className={styles.season}>
      {t('season.label')}
      <select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        {withAllTime && <option value="">{t('season.all')}</option>}
        {seasons.map((season) => (
          <option key={season} value={season}>
            {nameOf(season)}
          </option>
        ))}
      </select>
    </label>
  )
}
