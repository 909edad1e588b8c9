import { useEffect, useState, type ReactNode } from 'react'
import { I18nextProvider, useTranslation } from 'react-i18next'
import { Provider } from 'react-redux'
import { Router } from 'wouter'
import { GameTexts } from '../../app/GameTexts'
import { useAppSelector, useAppStore } from '../../app/hooks'
import { useGameLocation } from '../game/useGameLocation'
import type { MatchLink } from '../online/link'
import { useLink } from '../online/useLink'
import { soundInstead } from '../sound/screening'
import { Follower } from './follow/Follower'
import { preferencesTaken } from './follow/matchStore'
import { viewIn } from './follow/showing'
import { useShown } from './matchContext'
import { MatchGame } from './MatchGame'

/** Where `match.json` has a key of `ui.json`, the game screen says that instead. */
const TEXTS = ['match', 'ui']

interface MatchBoardProps {
  /** Its view has a field. */
  link: MatchLink
  /** Shown once the match is over, and its last battle has ended here too. */
  results: ReactNode
}

/** The game screen, on a store of its own that follows the server. */
export default function MatchBoard({ link, results }: MatchBoardProps): ReactNode {
  const { i18n } = useTranslation(['match', 'online'])
  const real = useAppStore()
  const [follower] = useState(() => new Follower(link, real))
  const { store } = follower
  useEffect(() => follower.start(), [follower])
  useEffect(() => soundInstead({ store }), [store])

  const settings = useAppSelector((state) => state.settings)
  const graphics = useAppSelector((state) => state.graphics)
  useEffect(() => void store.dispatch(preferencesTaken({ settings, graphics })), [store, settings, graphics])

  const { battle } = useShown(follower)
  const over = useLink(link, (state) => viewIn(state).table.stage === 'over') && !battle

  return (
    <GameTexts also="match">
      <Provider store={store}>
        <I18nextProvider i18n={i18n} defaultNS={TEXTS}>
          <Router hook={useGameLocation}>
            <MatchGame follower={follower} over={over} />
          </Router>
        </I18nextProvider>
      </Provider>
      {over && results}
    </GameTexts>
  )
}
