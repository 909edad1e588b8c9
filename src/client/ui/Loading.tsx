import { Sparkle } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Message.module.css'

export function Loading(): ReactNode {
  const { t } = useTranslation('entry')
  return (
    <div className={styles.screen} role="progressbar" aria-label={t('common.loading')}>
      <Sparkle className={styles.star} />
    </div>
  )
}
