import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { selectWavePlan } from '../run/runSelectors'
import styles from './Battle.module.css'
import { BossHealth } from './BossHealth'

export function WaveProgress(): ReactNode {
  const { t } = useTranslation()
  const { count, spec } = useAppSelector(selectWavePlan)
  const gone = useAppSelector(({ battle: { summary } }) => (summary ? summary.kills + summary.leaks : 0))
  if (spec.role === 'BOSS' && count === 1) return <BossHealth />
  const left = t('hud.enemiesLeft', { count: count - gone })
  return (
    <div className={styles.progress}>
      {left}
      <Meter label={left} value={count - gone} max={count} tone="red" />
    </div>
  )
}
