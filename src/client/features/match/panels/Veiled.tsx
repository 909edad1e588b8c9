import { clsx } from 'clsx'
import { Sparkles } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Medallion } from '../../../ui/Medallion'
import type { TowerPartProps } from '../../game/Part'
import tray from '../../hud/Tray.module.css'
import { InfoCard } from '../../info/InfoCard'
import styles from './Dock.module.css'

/** In the tray, until the server tells what the stone is. */
export function VeiledStone({ tower, children }: TowerPartProps): ReactNode {
  const { t } = useTranslation('match')
  if (!tower.veiled) return children
  return (
    <div className={clsx(tray.slot, styles.stone)} role="img" aria-label={t('veiled.name')} title={t('veiled.about')}>
      <Sparkles className={styles.veiled} />
      <span className={styles.veiled}>?</span>
    </div>
  )
}

export function VeiledInfo({ tower, children }: TowerPartProps): ReactNode {
  const { t } = useTranslation('match')
  if (!tower.veiled) return children
  const portrait = (
    <Medallion>
      <Sparkles className={styles.veiled} />
    </Medallion>
  )
  return <InfoCard portrait={portrait} title={t('veiled.name')} subtitle={null} about={t('veiled.about')} />
}
