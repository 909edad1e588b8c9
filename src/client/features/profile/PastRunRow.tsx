import { Clapperboard, Download, Sprout } from 'lucide-react'
import { lazy, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PastRun } from '../../../profile/history'
import { isWin } from '../../../profile/records'
import { GameTexts } from '../../app/GameTexts'
import { Later } from '../../app/Later'
import { open } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { seedPath } from '../menu/seedLink'
import { downloadReplay } from '../replay/downloadReplay'
import { pastSource, replayPath } from '../replay/replayPath'
import styles from './Profile.module.css'
import { contestText, resultText } from './wording'

const PastEntry = lazy(() => import('../daily/PastEntry'))

function outcomeOf(past: PastRun): 'won' | 'lost' | 'unfinished' {
  if (isWin(past)) return 'won'
  return past.health === 0 ? 'lost' : 'unfinished'
}

export function PastRunRow({ past }: { past: PastRun }): ReactNode {
  const { t: common, i18n } = useTranslation()
  const { t } = useTranslation('profile')
  const { id, at, settings, recording } = past
  const outcome = outcomeOf(past)
  const contest = contestText(common, settings, i18n.language)
  const when = new Date(at).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })

  return (
    <li className={styles.pastRun} data-outcome={outcome}>
      <div>
        <strong>
          <em>{t(`result.${outcome}`)}</em> · {resultText(t, past)}
        </strong>
        <span>{recording.assisted ? `${contest} · ${t('result.assisted')}` : contest}</span>
        <small>{settings.mode === 'daily' ? when : `${when} · ${t('result.seed', { seed: settings.seed })}`}</small>
      </div>
      <Button icon={Clapperboard} onClick={() => open(replayPath(pastSource(id)))}>
        {t('history.watchShort')}
      </Button>
      <IconButton icon={Download} label={t('history.export')} onClick={() => downloadReplay(past)} />
      <IconButton icon={Sprout} label={t('history.playSeed')} onClick={() => open(seedPath(settings))} />
      {settings.mode === 'daily' && (
        <Later>
          <GameTexts also="daily">
            <PastEntry run={past} />
          </GameTexts>
        </Later>
      )}
    </li>
  )
}
