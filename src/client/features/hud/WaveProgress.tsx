import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { selectWavePlan } from '../run/runSelectors'
import styles from './Battle.module.css'

export function WaveProgress(): ReactNode {
  const { t } = useTranslation()
  const { count } = useAppSelector(selectWavePlan)
  const gone = useAppSelector(({ battle: { summary } }) => (summary ? summary.kills + summary.leaks : 0))
  const left = t('hud.enemiesLeft', { count: count - gone })
  return (
    <div className={styles.progress}>
      {left}
      <Meter label={left} value={count - gone} max={count} tone="red" />
    </div>
  )
}
