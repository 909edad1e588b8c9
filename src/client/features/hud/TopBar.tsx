import {
  Gem,
  Hammer,
  History,
  Hourglass,
  Menu,
  Pause,
  Play,
  Skull,
  Swords,
  Trophy,
  type LucideIcon,
} from 'lucide-react'
import { Fragment, use, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isCampaign, isSurvivor, modeOf } from '../../../rules/mode'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { speedCycled } from '../battle/battleSlice'
import { togglePause } from '../battle/pauseThunks'
import { Part } from '../game/Part'
import { selectRecord, selectRecording, selectRun, selectStage, type Stage } from '../run/runSelectors'
import { GuideContext } from '../tutorial/guide'
import { GoldGauge, HealthGauge, LevelGauge } from './Gauges'
import { toggleNextWave } from './nextWavePanel'
import styles from './TopBar.module.css'
import { VeinGauges } from './VeinGauges'

const PHASE_ICONS: Record<Stage, LucideIcon> = {
  build: Hammer,
  select: Gem,
  wave: Swords,
  waiting: Hourglass,
  won: Trophy,
  lost: Skull,
}

function PhaseIndicator(): ReactNode {
  const { t } = useTranslation()
  const name = useAppSelector(selectStage)
  const wave = useAppSelector((state) => selectRun(state).phase.wave)
  const last = useAppSelector((state) => modeOf(selectRun(state)).winningWave)
  const isEndless = useAppSelector((state) => isSurvivor(selectRun(state))) || wave > last
  const { assisted } = useAppSelector(selectRecording)
  const lesson = use(GuideContext)?.lesson
  const Icon = PHASE_ICONS[name]
  return (
    <button type="button" className={styles.phase} data-phase={name} onClick={toggleNextWave}>
      <i>
        <Icon />
      </i>
      <span>
        <strong>{lesson?.title ?? t(isEndless ? 'hud.wave' : 'hud.waveOf', { wave, last })}</strong>{' '}
        <small>
          {t(`phase.${name}`)}
          {assisted && (
            <History role="img" aria-hidden={false} aria-label={t('hud.assisted')}>
              <title>{t('summary.assistedWhy')}</title>
            </History>
          )}
        </small>
      </span>
    </button>
  )
}

export function TopBar(): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const speed = useAppSelector((state) => state.battle.speed)
  const paused = useAppSelector((state) => state.battle.paused)
  const campaign = useAppSelector((state) => isCampaign(selectRun(state)))
  const runId = useAppSelector((state) => selectRecord(state).id)

  return (
    <header className={styles.bar}>
      <div className={styles.row}>
        <IconButton
          className={styles.menu}
          icon={Menu}
          label={t('hud.menu')}
          hotkey="Esc"
          plain
          onClick={() => open(PATHS.pause)}
        />
        <PhaseIndicator />
        {/* Another run's numbers are no gain or loss. */}
        <Fragment key={runId}>
          <HealthGauge />
          <LevelGauge />
          <Part name="gold">{campaign && <GoldGauge />}</Part>
        </Fragment>
        <VeinGauges />
        <Part name="time">
          <div className={styles.time}>
            <Button
              data-coach="speed"
              data-speed={speed}
              aria-label={t('hud.speed', { speed })}
              title={`${t('hud.speed', { speed })} (F)`}
              onClick={() => dispatch(speedCycled())}
            >
              {speed}×
            </Button>
            <IconButton
              className={styles.pause}
              icon={paused ? Play : Pause}
              label={t('hud.pause')}
              hotkey="F9"
              aria-pressed={paused}
              onClick={() => dispatch(togglePause())}
            />
          </div>
        </Part>
      </div>
      <Part name="seats" />
    </header>
  )
}
