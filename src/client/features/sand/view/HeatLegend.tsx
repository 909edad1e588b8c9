import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useNumber } from '../../../ui/useNumber'
import { HEAT_SCALE } from '../picture/heatScale'
import styles from './Stage.module.css'

/** Each colour stands over the middle of its figure. */
const STOPS = HEAT_SCALE.map(({ colour }, index) => `${colour} ${(100 * (index + 0.5)) / HEAT_SCALE.length}%`)

export function HeatLegend(): ReactNode {
  const { t } = useTranslation('sand')
  const number = useNumber()

  return (
    <div className={styles.legend}>
      <ol aria-label={t('legend')} style={{ backgroundImage: `linear-gradient(to right, ${STOPS.join()})` }}>
        {HEAT_SCALE.map(({ degrees }) => (
          <li key={degrees}>{number(degrees)}</li>
        ))}
      </ol>
      <span aria-hidden>°C</span>
    </div>
  )
}
