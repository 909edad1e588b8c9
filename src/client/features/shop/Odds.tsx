import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LUCK_STEPS, QUALITIES, type LuckStep } from '../../../content/qualities'
import { luckOf } from '../../../rules/build/stones'
import { levelOf } from '../../../rules/level'
import { useAppSelector } from '../../app/hooks'
import { numeral } from '../info/names'
import { selectRun } from '../run/runSelectors'
import styles from './Shop.module.css'

function OddsRow({ label, step }: { label: string; step: LuckStep }): ReactNode {
  return (
    <tr>
      <th scope="row">{label}</th>
      {QUALITIES.map((quality, index) => (
        <td key={quality}>{step.odds[index] ? `${step.odds[index]}%` : '–'}</td>
      ))}
    </tr>
  )
}

/** The chance of each quality for a new stone, now and at the next level that changes it. */
export function Odds(): ReactNode {
  const { t } = useTranslation()
  const { player } = useAppSelector(selectRun)
  const { level } = levelOf(player.experience)
  const next = LUCK_STEPS.find((step) => step.level > level)

  return (
    <table className={styles.odds}>
      <caption>{t('shop.odds')}</caption>
      <thead>
        <tr>
          <td />
          {QUALITIES.map((quality) => (
            <th key={quality} scope="col">
              {numeral(quality)} <small>{t(`quality.${quality}`, { ns: 'content' })}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <OddsRow label={t('hud.level', { level })} step={luckOf(player)} />
        {next && <OddsRow label={t('shop.fromLevel', { level: next.level })} step={next} />}
      </tbody>
    </table>
  )
}
