import { Coins, Heart, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { EXPERIENCE, STARTING_HEALTH } from '../../../content/round'
import { levelOf } from '../../../rules/level'
import { useAppSelector } from '../../app/hooks'
import { Meter } from '../../ui/Meter'
import { useNumber } from '../../ui/useNumber'
import { selectAwaitedGold } from '../notices/awaited'
import { selectRun } from '../run/runSelectors'
import styles from './Gauges.module.css'
import { healthTone } from './tones'
import { useChange } from './useChange'

const signed = (value: number): string => (value > 0 ? `+${value}` : `−${-value}`)

export function HealthGauge(): ReactNode {
  const { t } = useTranslation()
  const health = useAppSelector((state) => state.battle.summary?.health ?? selectRun(state).player.health)
  const invulnerable = useAppSelector((state) => selectRun(state).player.invulnerable)
  const { by, count } = useChange(health)
  return (
    <div className={styles.health} title={t(invulnerable ? 'practice.invulnerable' : 'hud.health')}>
      <span key={count} data-change={by < 0 ? signed(by) : undefined}>
        {invulnerable ? <ShieldCheck /> : <Heart />}
        <strong>{health}</strong>
        {by < 0 && <i className={styles.wound} />}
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
  const { by, count } = useChange(level)
  return (
    <div className={styles.level} title={t('hud.experienceLeft', { points: needed - earned, level: level + 1 })}>
      <span key={count} data-change={by > 0 ? t('hud.levelUp') : undefined}>
        <b>{t('hud.level', { level })}</b>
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
  const owned = useAppSelector((state) => selectRun(state).player.gold + (state.battle.summary?.gold ?? 0))
  const gold = Math.max(owned - useAppSelector(selectAwaitedGold), 0)
  const { by, count } = useChange(gold)
  return (
    <div className={styles.gold} role="group" aria-label={t('hud.gold')} title={t('hud.gold')}>
      <span key={count} data-change={by === 0 ? undefined : signed(by)}>
        <Coins />
        <strong>{number(gold)}</strong>
      </span>
    </div>
  )
}
