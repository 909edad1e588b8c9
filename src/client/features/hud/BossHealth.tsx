import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { enemyName } from '../info/names'
import { selectWavePlan } from '../run/runSelectors'
import styles from './Battle.module.css'

export function BossHealth(): ReactNode {
  const { t } = useTranslation()
  const { enemy } = useAppSelector(selectWavePlan)
  const percent = useAppSelector(({ battle: { summary } }) => {
    const boss = summary?.enemies[0]
    if (boss) return Math.ceil((100 * boss.health) / boss.maxHealth)
    return summary?.kills ? 0 : 100
  })
  const name = enemyName(t, enemy)
  return (
    <div className={styles.progress}>
      {name} · {t('common.percent', { share: percent / 100 })}
      <Meter label={name} value={percent} max={100} tone="red" />
    </div>
  )
}
