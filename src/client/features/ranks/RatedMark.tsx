import { Medal } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Rated.module.css'

export function RatedMark(): ReactNode {
  const { t } = useTranslation('online')
  return (
    <span className={styles.mark}>
      <Medal />
      {t('rated.mark')}
    </span>
  )
}

/** What a player agrees to by sitting down. */
export function RatedTerms(): ReactNode {
  const { t } = useTranslation('online')
  return (
    <p className={styles.terms}>
      <Medal />
      <span>
        <strong>{t('rated.name')}.</strong> {t('rated.terms')}
      </span>
    </p>
  )
}
