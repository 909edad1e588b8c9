import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import styles from './Parts.module.css'

export function FairDraws({ keyHash }: { keyHash: string }): ReactNode {
  const { t } = useTranslation('online')
  return (
    <p className={styles.fair}>
      <ShieldCheck />
      <span>
        <strong>{t('fair.title')}</strong> {t('fair.about')}
      </span>
      <code>{keyHash}</code>
    </p>
  )
}
