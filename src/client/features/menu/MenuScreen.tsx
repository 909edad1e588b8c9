import { GraduationCap, Hourglass, Play, Sparkles, Users } from 'lucide-react'
import { lazy, useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Redirect, Route, Switch, useLocation } from 'wouter'
import type { Run } from '../../../rules/run'
import { useAppSelector } from '../../app/hooks'
import { Later } from '../../app/Later'
import { closeTo, open, PATHS } from '../../app/navigation'
import { Button } from '../../ui/Button'
import { hasOpenSeat } from '../online/guestText'
import { selectRunIfAny } from '../run/runSelectors'
import { outlineOf, outlineText } from '../saves/outline'
import { useLearning } from '../tutorial/learning'
import { DIALOGS } from './dialogs'
import styles from './Menu.module.css'
import { PondButtons } from './PondButtons'
import { SharedDialogButtons, sharedDialogRoutes } from './sharedDialogs'

const Backdrop = lazy(() => import('./Backdrop'))

function Outline({ run }: { run: Run }): ReactNode {
  const { t } = useTranslation(['ui', 'content'])
  return outlineText(t, outlineOf(run))
}

export function MenuScreen(): ReactNode {
  const { t } = useTranslation('entry')
  const [location] = useLocation()
  const run = useAppSelector(selectRunIfAny)
  const unfinished = run?.phase.name === 'lost' ? undefined : run
  const newcomer = useLearning().tutorial === 'new' && !run

  // The likeliest next step. Should this fail, opening the dialog will say so.
  useEffect(() => void DIALOGS.newGame.preload().catch(() => undefined), [])

  return (
    <main className={styles.screen}>
      <div className={styles.backdrop} aria-hidden>
        <Later>
          <Backdrop covered={location !== PATHS.menu} />
        </Later>
      </div>
      <header className={styles.title}>
        <h1>{t('menu.title')}</h1>
        <p>{t('menu.tagline')}</p>
      </header>
      <nav className={styles.menu}>
        {unfinished && (
          <Button look="primary" icon={Play} onClick={() => open(PATHS.game)}>
            <span className={styles.continue}>
              {t('menu.continue')}{' '}
              <small>
                <Later>
                  <Outline run={unfinished} />
                </Later>
              </small>
            </span>
          </Button>
        )}
        {newcomer && (
          <Button look="primary" icon={GraduationCap} onClick={() => open(PATHS.tutorial)}>
            {t('menu.tutorial')}
          </Button>
        )}
        <Button
          look={unfinished || newcomer ? undefined : 'primary'}
          icon={Sparkles}
          onClick={() => open(PATHS.newGame)}
        >
          {t('menu.newGame')}
        </Button>
        <Button icon={Users} onClick={() => open(PATHS.online)}>
          <span className={styles.continue}>
            {t('menu.online')} {hasOpenSeat() && <small>{t('menu.openSeat')}</small>}
          </span>
        </Button>
        <div className={styles.places}>
          <PondButtons />
          <Button icon={Hourglass} onClick={() => open(PATHS.sand)}>
            {t('menu.sand')}
          </Button>
        </div>
        <div className={styles.more}>
          <SharedDialogButtons parent={PATHS.menu} />
        </div>
      </nav>
      <Switch>
        <Route path={PATHS.menu} />
        <Route path={PATHS.newGame}>
          <DIALOGS.newGame onClose={() => closeTo(PATHS.menu)} />
        </Route>
        <Route path={`${PATHS.seedLink}/*?`}>
          <DIALOGS.seedLink key={location} onClose={() => closeTo(PATHS.menu)} />
        </Route>
        <Route path={`${PATHS.online}/:section?/:match?`}>
          <DIALOGS.online onClose={() => closeTo(PATHS.menu)} />
        </Route>
        {sharedDialogRoutes(PATHS.menu)}
        <Redirect to={PATHS.menu} replace />
      </Switch>
    </main>
  )
}
