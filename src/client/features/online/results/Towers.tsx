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

/** Towers of one kind and quality are one entry, which stands where the most damaging of them would. */
export function TowerList({ towers }: { towers: readonly ReportedTower[] }): ReactNode {
  const { t } = useTranslation()
  const groups = new Map<string, { tower: ReportedTower; count: number }>()
  for (const tower of towers) {
    const name = towerName(t, tower.kind, qualityOf(tower))
    groups.set(name, { tower, count: (groups.get(name)?.count ?? 0) + 1 })
  }

  return (
    <ul className={styles.towers}>
      {[...groups].map(([name, { tower, count }]) => (
        <li key={name}>
          <TowerPortrait kind={tower.kind} quality={qualityOf(tower)} size={28} />
          {name} {count > 1 && <b>×{count}</b>}
        </li>
      ))}
    </ul>
  )
}
