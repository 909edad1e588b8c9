import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { waveSpec } from '../../../content/waves'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { selectRun } from '../run/runSelectors'
import styles from './Dock.module.css'

export function WaveProgress(): ReactNode {
  const { t } = useTranslation()
  const { count } = useAppSelector((state) => waveSpec(selectRun(state).phase.wave))
  const gone = useAppSelector(({ battle: { summary } }) => (summary ? summary.kills + summary.leaks : 0))
  const left = t('hud.enemiesLeft', { count: count - gone })
  return (
    <div className={styles.progress}>
      {left}
      <Meter label={left} value={count - gone} max={count} tone="red" />
    </div>
  )
}
