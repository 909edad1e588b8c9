import { Gem, Hammer, Menu, Pause, Play, Skull, Swords, Trophy, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { modeOf } from '../../../rules/mode'
import type { PhaseName } from '../../../rules/run'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { speedCycled } from '../battle/battleSlice'
import { togglePause } from '../battle/pauseThunks'
import { takeNextStep } from '../control/nextStep'
import { selectRun } from '../run/runSelectors'
import { HealthGauge, LevelGauge, VeinGauges } from './Gauges'
import styles from './TopBar.module.css'

const PHASE_ICONS: Record<PhaseName, LucideIcon> = {
  build: Hammer,
  select: Gem,
  wave: Swords,
  won: Trophy,
  lost: Skull,
}

function PhaseIndicator(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const { name, wave } = useAppSelector((state) => selectRun(state).phase)
  const last = useAppSelector((state) => modeOf(selectRun(state)).winningWave)
  const Icon = PHASE_ICONS[name]
  return (
    <button type="button" className={styles.phase} data-phase={name} onClick={() => dispatch(takeNextStep())}>
      <i>
        <Icon />
      </i>
      <span aria-live="polite">
        <strong>{wave <= last ? t('hud.waveOf', { wave, last }) : t('hud.wave', { wave })}</strong>{' '}
        <small>{t(`phase.${name}`)}</small>
      </span>
    </button>
  )
}

export function TopBar(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const speed = useAppSelector((state) => state.battle.speed)
  const paused = useAppSelector((state) => state.battle.paused)

  return (
    <header className={styles.bar}>
      <IconButton
        className={styles.menu}
        icon={Menu}
        label={t('hud.menu')}
        hotkey="Esc"
        plain
        onClick={() => open(PATHS.pause)}
      />
      <PhaseIndicator />
      <HealthGauge />
      <LevelGauge />
      <VeinGauges />
      <div className={styles.time}>
        <Button
          data-speed={speed}
          aria-label={t('hud.speed', { speed })}
          title={`${t('hud.speed', { speed })} (F)`}
          onClick={() => dispatch(speedCycled())}
        >
          {speed}×
        </Button>
        <IconButton
          icon={paused ? Play : Pause}
          label={t('hud.pause')}
          hotkey="F9"
          aria-pressed={paused}
          onClick={() => dispatch(togglePause())}
        />
      </div>
    </header>
  )
}
