import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DryVein } from '../../../rules/energy/forecast'
import styles from './Report.module.css'

export function OreWarning({ veins }: { veins: readonly DryVein[] }): ReactNode {
  const { t } = useTranslation()
  return (
    <div className={styles.warning}>
      {veins.map(({ vein, wave }) => (
        <p key={vein}>{t('report.runsDry', { vein: t(`vein.${vein}`, { ns: 'content' }), wave })}</p>
      ))}
      <small>{t('report.oreAdvice')}</small>
    </div>
  )
}
