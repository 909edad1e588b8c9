import { Clapperboard, Download, Fish, Trophy } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { required } from '../../../lib/required'
import { earnedOf } from '../../../profile/achievements'
import { bossesBeaten, runCoins } from '../../../profile/runPrizes'
import { GameTexts } from '../../app/GameTexts'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ButtonRow } from '../../ui/ButtonRow'
import { CopySeedLink } from '../menu/CopySeedLink'
import { replayPath, SOURCES } from '../replay/replayPath'
import { selectRun } from '../run/runSelectors'
import { exportReplay } from '../saves/saveThunks'
import { Medal } from './Medal'
import styles from './Rewards.module.css'
import { achievementAbout, resultText } from './wording'

const DailyEntry = lazy(() => import('../daily/DailyEntry'))

/** What the present run has brought the profile, and the ways to share it. */
export function RunRewards(): ReactNode {
  const { t } = useTranslation('profile')
  const dispatch = useAppDispatch()
  const { id, settings, recording } = useAppSelector((state) => required(state.record ?? undefined, 'run'))
  const run = useAppSelector(selectRun)
  const cleared = run.player.totals.wavesCleared
  const [coins, lures] = [runCoins(run), bossesBeaten(run)]
  const record = useAppSelector(({ profile }) =>
    profile.data.records.find((best) => best.id === id && best.waves === cleared),
  )
  const standings = useAppSelector((state) => state.achievements.standings)
  const earned = earnedOf(standings).filter((achievement) => standings[achievement.id]?.earned?.run === id)
  const barred = settings.mode === 'practice' ? 'practice' : recording.assisted && 'assisted'

  return (
    <>
      {settings.mode === 'daily' && (
        <Later>
          <GameTexts also="daily">
            <DailyEntry key={id} run={{ settings, recording }} />
          </GameTexts>
        </Later>
      )}
      {barred && <small>{t(`rewards.${barred}`)}</small>}
      {!barred && record && (
        <p className={styles.record}>
          <Trophy />
          {t('rewards.record', { result: resultText(t, record) })}
        </p>
      )}
      {barred !== 'practice' && coins > 0 && (
        <p className={styles.record}>
          <Fish />
          {[t('rewards.coins', { count: coins }), lures > 0 && t('rewards.lures', { count: lures })]
            .filter(Boolean)
            .join(' · ')}
        </p>
      )}
      {earned.length > 0 && (
        <ul className={styles.earned} aria-label={t('rewards.earned')}>
          {earned.map((achievement) => (
            <li key={achievement.id} title={achievementAbout(t, achievement)}>
              <Medal group={achievement.group} earned />
              {t(`achievement.${achievement.id}.name`)}
            </li>
          ))}
        </ul>
      )}
      <ButtonRow>
        <Button icon={Clapperboard} onClick={() => open(replayPath(SOURCES.present))}>
          {t('history.watch')}
        </Button>
        <Button icon={Download} onClick={() => dispatch(exportReplay())}>
          {t('summary.replay', { ns: 'ui' })}
        </Button>
        <CopySeedLink settings={settings} />
      </ButtonRow>
    </>
  )
}
