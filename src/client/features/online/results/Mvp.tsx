import { Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ReportedTower } from '../../../../match/report'
import { Medallion } from '../../../ui/Medallion'
import { TowerPortrait } from '../../../ui/TowerPortrait'
import { useNumber } from '../../../ui/useNumber'
import { towerName } from '../../info/names'
import styles from './Report.module.css'
import { qualityOf } from './wording'

export function Mvp({ tower }: { tower: ReportedTower }): ReactNode {
  const { t } = useTranslation(['ui', 'online'])
  const number = useNumber()
  const { kind, stars, damage, kills } = tower
  return (
    <div className={styles.mvp}>
      <Medallion tower={kind}>
        <TowerPortrait kind={kind} quality={qualityOf(tower)} />
      </Medallion>
      <small>{t('online:report.mvp')}</small>
      <strong>
        {towerName(t, kind, qualityOf(tower))}
        {stars > 0 && (
          <span role="img" aria-label={t('online:report.stars', { count: stars })}>
            <Star />
            {stars}
          </span>
        )}
      </strong>
      <small>{t('online:report.mvpFeats', { damage: number(damage, 0), kills })}</small>
    </div>
  )
}
