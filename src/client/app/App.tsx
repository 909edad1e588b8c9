import { lazy, Suspense, type ReactNode } from 'react'
import { I18nextProvider } from 'react-i18next'
import { Provider } from 'react-redux'
import { Redirect, Route, Router, Switch, useRoute } from 'wouter'
import { useHashLocation } from 'wouter/use-hash-location'
import { MenuScreen } from '../features/menu/MenuScreen'
import { selectRunIfAny } from '../features/run/runSelectors'
import { OtherTabScreen } from '../features/saves/OtherTabScreen'
import { ErrorBoundary } from '../ui/ErrorBoundary'
import { Loading } from '../ui/Loading'
import type { Booted } from './boot'
import { CrashScreen } from './CrashScreen'
import { GameTexts } from './GameTexts'
import { useAppSelector } from './hooks'
import { Later } from './Later'
import { PATHS } from './navigation'

const GameScreen = lazy(() => import('../features/game/GameScreen'))
const ReplayScreen = lazy(() => import('../features/replay/ReplayScreen'))
const TutorialScreen = lazy(() => import('../features/tutorial/TutorialScreen'))
const PondScreen = lazy(() => import('../features/pond/PondScreen'))
const AquariumScreen = lazy(() => import('../features/aquarium/AquariumScreen'))
const SandScreen = lazy(() => import('../features/sand/SandScreen'))
const MatchScreen = lazy(() => import('../features/online/MatchScreen'))
const SignInScreen = lazy(() => import('../features/account/SignInScreen'))
const Toasts = lazy(() => import('./Toasts'))

function Screens(): ReactNode {
  const hasRun = useAppSelector((state) => selectRunIfAny(state) !== undefined)
  const ousted = useAppSelector((state) => state.saves.ousted)
  const [inMatch, match] = useRoute(`${PATHS.match}/:code/*?`)
  // A match is kept by its server, so any tab may play it.
  if (inMatch) {
    return (
      <GameTexts also="online">
        <MatchScreen key={match.code} code={match.code} />
      </GameTexts>
    )
  }
  if (ousted) return <OtherTabScreen />

  return (
    <Switch>
      <Route path={`${PATHS.game}/*?`}>
        {hasRun ? (
          <GameTexts>
            <GameScreen />
          </GameTexts>
        ) : (
          <Redirect to={PATHS.menu} replace />
        )}
      </Route>
      <Route path={`${PATHS.tutorial}/*?`}>
        <GameTexts>
          <TutorialScreen />
        </GameTexts>
      </Route>
      <Route path={`${PATHS.replay}/:source/:wave?`}>
        {({ source, wave }) => (
          <GameTexts>
            <ReplayScreen key={source} source={source} wave={Number(wave)} />
          </GameTexts>
        )}
      </Route>
      <Route path={`${PATHS.pond}/*?`}>
        <GameTexts also="pond">
          <PondScreen />
        </GameTexts>
      </Route>
      <Route path={`${PATHS.aquarium}/*?`}>
        <GameTexts also="pond">
          <AquariumScreen />
        </GameTexts>
      </Route>
      <Route path={`${PATHS.sand}/*?`}>
        <GameTexts also="sand">
          <SandScreen />
        </GameTexts>
      </Route>
      <Route path={`${PATHS.signIn}/*?`}>
        <GameTexts also="online">
          <GameTexts also="account">
            <SignInScreen />
          </GameTexts>
        </GameTexts>
      </Route>
      <Route component={MenuScreen} />
    </Switch>
  )
}

export function App({ store, i18n }: Booted): ReactNode {
  return (
    <Provider store={store}>
      <I18nextProvider i18n={i18n}>
        <Router hook={useHashLocation}>
          <ErrorBoundary fallback={<CrashScreen />}>
            <Suspense fallback={<Loading />}>
              <Screens />
            </Suspense>
            <Later>
              <GameTexts>
                <Toasts />
              </GameTexts>
            </Later>
          </ErrorBoundary>
        </Router>
      </I18nextProvider>
    </Provider>
  )
}
