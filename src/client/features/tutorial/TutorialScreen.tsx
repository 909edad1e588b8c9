import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Provider } from 'react-redux'
import { Router } from 'wouter'
import { useAppSelector, useAppStore, useServices } from '../../app/hooks'
import type { AppStore } from '../../app/store'
import GameScreen from '../game/GameScreen'
import { useGameLocation } from '../game/useGameLocation'
import { settingsChanged } from '../settings/settingsSlice'
import { soundInstead } from '../sound/screening'
import { bookmark, bookmarkedMoves } from './bookmark'
import { CoachCard } from './CoachCard'
import { LESSON_COUNT, selectCue, selectLessonNumber, selectMovesMade } from './cue'
import { GuideContext, type Guide } from './guide'
import { createSandbox, type Sandbox } from './sandbox'
import { TutorialDialogs } from './TutorialDialogs'

interface GuidedGameProps extends Pick<Sandbox, 'onAstray'> {
  real: AppStore
  onRestart: () => void
}

function GuidedGame({ real, onAstray, onRestart }: GuidedGameProps): ReactNode {
  const { t } = useTranslation('tutorial')
  const cue = useAppSelector(selectCue)
  const lesson = useAppSelector(selectLessonNumber)
  const moves = useAppSelector(selectMovesMade)
  useEffect(() => bookmark(moves), [moves])

  const guide = useMemo(
    (): Guide => ({
      card: (onShow) => cue && <CoachCard {...{ cue, onAstray, onShow }} />,
      dialogs: <TutorialDialogs finished={!cue} {...{ real, onRestart }} />,
      pointsAt: cue?.at,
      lesson: { title: t('lesson', { lesson, last: LESSON_COUNT }), start: t('startWave') },
    }),
    [t, cue, lesson, real, onAstray, onRestart],
  )
  return (
    <GuideContext value={guide}>
      <GameScreen />
    </GuideContext>
  )
}

/** The real game screen, on a store of its own and with a coach. It shows no notices, which would hide the arrow. */
export default function TutorialScreen(): ReactNode {
  // Waits for the texts here, rather than in the middle of the screen.
  useTranslation('tutorial')
  const real = useAppStore()
  const services = useServices()
  const [{ store, onAstray }, setSandbox] = useState(() => createSandbox(real, services, bookmarkedMoves()))

  const settings = useAppSelector((state) => state.settings)
  useEffect(() => void store.dispatch(settingsChanged(settings)), [store, settings])
  useEffect(() => soundInstead({ store }), [store])

  return (
    <Provider store={store}>
      <Router hook={useGameLocation}>
        <GuidedGame {...{ real, onAstray }} onRestart={() => setSandbox(createSandbox(real, services, 0))} />
      </Router>
    </Provider>
  )
}
