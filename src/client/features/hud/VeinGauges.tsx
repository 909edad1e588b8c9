import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { veinLevels } from '../../../rules/energy/ore'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { selectDryVeins, selectLiveBoard } from '../run/runSelectors'
import styles from './Gauges.module.css'
import { veinTone } from './tones'

export function VeinGauges(): ReactNode {
  const { t } = useTranslation()
  const { ore } = useAppSelector(selectLiveBoard)
  const dry = useAppSelector(selectDryVeins)
  const veins = veinLevels(ore).filter(({ capacity }) => capacity > 0)
  return (
    <div className={styles.veins}>
      <b>{t('hud.oreLeft')}</b>
      {veins.map(({ vein, reserve, capacity }) => {
        const name = t(`vein.${vein}`, { ns: 'content' })
        const percent = Math.round((100 * reserve) / capacity)
        // The bar is the whole vein, so it can be high while the hexes under the miners run dry.
        const runsDry = dry.find((forecast) => forecast.vein === vein)
        const title = runsDry
          ? t('report.runsDry', { vein: name, wave: runsDry.wave })
          : t('hud.veinLeft', { vein: name, percent })
        return (
          <div key={vein} title={title}>
            <span>
              {runsDry && <TriangleAlert />}
              <small>{t(`hud.vein.${vein}`)}</small> <b>{percent}%</b>
            </span>
            <Meter label={name} value={percent} max={100} tone={veinTone(reserve / capacity)} />
          </div>
        )
      })}
    </div>
  )
}
