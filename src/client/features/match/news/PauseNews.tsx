import { CirclePause } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from '../../notices/Notices.module.css'

export function PauseNews(): ReactNode {
  const { t } = useTranslation('online')
  return (
    <div className={styles.toast} role="alert" data-bad>
      <CirclePause />
      <p>
        <strong>{t('paused.title')}</strong> {t('paused.text')}
      </p>
    </div>
  )
}
