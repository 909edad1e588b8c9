import { Play, Sparkles } from 'lucide-react'
import { lazy, Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Redirect, Route, Switch, useLocation } from 'wouter'
import { useAppSelector } from '../../app/hooks'
import { closeTo, open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { ErrorBoundary } from '../../ui/ErrorBoundary'
import { selectRunIfAny } from '../run/runSelectors'
import { outlineText } from '../saves/outlineText'
import { outlineOf } from '../saves/slotThunks'
import styles from './Menu.module.css'
import { NewGameDialog } from './NewGameDialog'
import { SeedLinkDialog } from './SeedLinkDialog'
import { SharedDialogButtons, sharedDialogRoutes } from './sharedDialogs'

const Backdrop = lazy(() => import('./Backdrop'))

export function MenuScreen(): ReactNode {
  const { t } = useTranslation()
  const [location] = useLocation()
  const run = useAppSelector(selectRunIfAny)
  const unfinished = run?.phase.name === 'lost' ? undefined : run

  return (
    <main className={styles.screen}>
      <div className={styles.backdrop} aria-hidden>
        <ErrorBoundary fallback={null}>
          <Suspense>
            <Backdrop paused={location !== PATHS.menu} />
          </Suspense>
        </ErrorBoundary>
      </div>
      <header className={styles.title}>
        <h1>{t('menu.title')}</h1>
        <p>{t('menu.tagline')}</p>
      </header>
      <nav className={styles.menu}>
        {unfinished && (
          <Button look="primary" icon={Play} onClick={() => open(PATHS.game)}>
            <span className={styles.continue}>
              {t('menu.continue')} <small>{outlineText(t, outlineOf(unfinished))}</small>
            </span>
          </Button>
        )}
        <Button look={unfinished ? undefined : 'primary'} icon={Sparkles} onClick={() => open(PATHS.newGame)}>
          {t('menu.newGame')}
        </Button>
        <div className={styles.more}>
          <SharedDialogButtons parent={PATHS.menu} />
        </div>
      </nav>
      <Switch>
        <Route path={PATHS.menu} />
        <Route path={PATHS.newGame}>
          <NewGameDialog onClose={() => closeTo(PATHS.menu)} />
        </Route>
        <Route path={`${PATHS.seedLink}/*?`}>
          <SeedLinkDialog key={location} onClose={() => closeTo(PATHS.menu)} />
        </Route>
        {sharedDialogRoutes(PATHS.menu)}
        <Redirect to={PATHS.menu} replace />
      </Switch>
    </main>
  )
}
