import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PartProps } from '../../game/Part'
import { useMatch } from '../matchContext'
import styles from './Clock.module.css'

export function Purse({ children }: PartProps): ReactNode {
  const { t } = useTranslation('match')
  if (!useMatch().coop) return children
  return (
    <div className={styles.purse}>
      {children}
      <small title={t('purse.about')}>{t('purse.shared')}</small>
    </div>
  )
}
