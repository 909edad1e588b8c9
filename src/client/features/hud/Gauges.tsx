import { Coins, Heart, ShieldCheck, Star, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { EXPERIENCE, STARTING_HEALTH } from '../../../content/round'
import { veinLevels } from '../../../rules/energy/ore'
import { levelOf } from '../../../rules/level'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { useNumber } from '../../ui/useNumber'
import { selectDryVeins, selectLiveBoard, selectRun } from '../run/runSelectors'
import { healthTone, veinTone } from './tones'
import styles from './TopBar.module.css'

export function HealthGauge(): ReactNode {
  const { t } = useTranslation()
  const health = useAppSelector((state) => state.battle.summary?.health ?? selectRun(state).player.health)
  const invulnerable = useAppSelector((state) => selectRun(state).player.invulnerable)
  return (
    <div className={styles.health} title={t(invulnerable ? 'practice.invulnerable' : 'hud.health')}>
      <span>
        {invulnerable ? <ShieldCheck /> : <Heart />}
        <strong>{health}</strong>
      </span>
      <Meter label={t('hud.health')} value={health} max={STARTING_HEALTH} tone={healthTone(health / STARTING_HEALTH)} />
    </div>
  )
}

export function LevelGauge(): ReactNode {
  const { t } = useTranslation()
  const experience = useAppSelector(
    (state) => selectRun(state).player.experience + (state.battle.summary?.kills ?? 0) * EXPERIENCE.perKill,
  )
  const { level, earned, needed } = levelOf(experience)
  return (
    <div className={styles.level}>
      <span>
        <Star />
        {t('hud.level', { level })}
        <small>
          {earned} / {needed}
        </small>
      </span>
      <Meter label={t('hud.experience')} value={earned} max={needed} tone="green" />
    </div>
  )
}

export function GoldGauge(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const gold = useAppSelector((state) => selectRun(state).player.gold + (state.battle.summary?.gold ?? 0))
  return (
    <div className={styles.gold} role="group" aria-label={t('hud.gold')} title={t('hud.gold')}>
      <Coins />
      <strong>{number(gold)}</strong>
    </div>
  )
}

export function VeinGauges(): ReactNode {
  const { t } = useTranslation()
  const { ore } = useAppSelector(selectLiveBoard)
  const dry = useAppSelector(selectDryVeins)
  const veins = veinLevels(ore).filter(({ capacity }) => capacity > 0)
  return (
    <div className={styles.veins}>
      <span>{t('info.ore')}</span>
      {veins.map(({ vein, reserve, capacity }) => {
        const name = t(`vein.${vein}`, { ns: 'content' })
        const percent = Math.round((100 * reserve) / capacity)
        return (
          <div key={vein} title={name}>
            <span>
              {dry.some((forecast) => forecast.vein === vein) && <TriangleAlert className={styles.dry} />}
              <small>{t(`hud.vein.${vein}`)}</small> <b>{percent}%</b>
            </span>
            <Meter label={name} value={percent} max={100} tone={veinTone(reserve / capacity)} />
          </div>
        )
      })}
    </div>
  )
}
