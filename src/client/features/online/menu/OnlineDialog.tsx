import { Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { GameTexts } from '../../../app/GameTexts'
import { useSection } from '../../../app/useSection'
import { Choice, optionsOf } from '../../../ui/Choice'
import { Dialog } from '../../../ui/Dialog'
import { AccountPanel } from '../../account/AccountPanel'
import { DailyBoard } from '../../daily/DailyBoard'
import { HistoryPanel } from '../../ranks/HistoryPanel'
import { Ladder } from '../../ranks/Ladder'
import { askInfo } from '../connection/api'
import { Waiting } from '../notes'
import { useAnswer } from '../useAnswer'
import styles from './OnlineMenu.module.css'
import { PlayPanel } from './PlayPanel'
import { ServerOff } from './ServerOff'

const SECTIONS = ['play', 'history', 'rankings', 'account'] as const

const PANELS: Record<(typeof SECTIONS)[number], ReactNode> = {
  play: <PlayPanel />,
  history: (
    <GameTexts also="ranks">
      <HistoryPanel />
    </GameTexts>
  ),
  rankings: (
    <div className={styles.rankings}>
      <GameTexts also="daily">
        <DailyBoard />
      </GameTexts>
      <GameTexts also="ranks">
        <Ladder />
      </GameTexts>
    </div>
  ),
  account: (
    <GameTexts also="account">
      <AccountPanel />
    </GameTexts>
  ),
}

export function OnlineDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('online')
  const [info, askAgain] = useAnswer(askInfo)
  const [section, choose] = useSection(SECTIONS)
  const failure = info && 'refusal' in info ? info.refusal : undefined
  const waiting = <Waiting>{t('connecting.slow')}</Waiting>

  return (
    <Dialog title={t('menu.title')} size={failure ? undefined : 'wide'} steady={!failure} onClose={onClose}>
      {!info && waiting}
      {failure && <ServerOff failure={failure} onRetry={askAgain} />}
      {info && !failure && (
        <>
          <div className={styles.sections}>
            <Choice
              label={t('menu.section')}
              value={section}
              options={optionsOf(SECTIONS, (each) => t(`menu.sections.${each}`))}
              onChange={choose}
            />
          </div>
          <Suspense key={section} fallback={waiting}>
            {PANELS[section]}
          </Suspense>
        </>
      )}
    </Dialog>
  )
}
