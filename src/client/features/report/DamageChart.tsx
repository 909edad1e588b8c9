import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { sum } from '../../../lib/maths'
import type { Tower } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import { selectRun } from '../run/runSelectors'
import { rankedByDamage } from './ranking'
import styles from './Report.module.css'

const BARS = 8

export function DamageChart({ damageOf }: { damageOf: (tower: Tower) => number }): ReactNode {
  const { t } = useTranslation()
  const shownQuality = useShownQuality()
  const ranked = rankedByDamage(useAppSelector(selectRun).board.towers, damageOf)
  const rest = ranked.slice(BARS)
  if (ranked.length === 0) return <small>{t('report.noDamage')}</small>

  return (
    <>
      <ol className={styles.bars} aria-label={t('report.damage')}>
        {ranked.slice(0, BARS).map(({ tower, damage, share, ofBest }) => (
          <li key={tower.id} style={tintOf(tower.kind)}>
            <TowerPortrait kind={tower.kind} />
            <span>{towerName(t, tower.kind, shownQuality(tower))}</span>
            <i className={styles.bar} style={{ width: `${100 * ofBest}%` }} />
            <strong>{t('report.dealt', { damage, share })}</strong>
          </li>
        ))}
      </ol>
      {rest.length > 0 && (
        <small>{t('report.rest', { count: rest.length, share: sum(rest.map(({ share }) => share)) })}</small>
      )}
    </>
  )
}
