import { Play, RotateCcw, Settings, SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Provider } from 'react-redux'
import { Redirect, Route, Switch, useLocation } from 'wouter'
import { useAppDispatch } from '../../app/hooks'
import { closeTo, open, PATHS, replaceWith } from '../../app/navigation'
import type { AppStore } from '../../app/store'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { pauseSet } from '../battle/battleSlice'
import { HELP_PATH } from '../game/gamePaths'
import { DIALOGS } from '../menu/dialogs'
import { RecipeBook } from '../recipes/RecipeBook'
import { bookmark } from './bookmark'
import { Farewell } from './Farewell'
import { learn, useLearning } from './learning'

const SETTINGS_PATH = `${PATHS.pause}/settings`
const FAREWELL_PATH = `${PATHS.game}/done`

const backToGame = (): void => closeTo(PATHS.game)

function Interlude({ onRestart }: { onRestart: () => void }): ReactNode {
  const { t } = useTranslation(['tutorial', 'ui'])
  const dispatch = useAppDispatch()
  const { tutorial } = useLearning()

  function resume(): void {
    dispatch(pauseSet(false))
    backToGame()
  }
  function restart(): void {
    onRestart()
    backToGame()
  }
  function skip(): void {
    if (tutorial === 'new') learn({ tutorial: 'skipped' })
    bookmark(0)
    replaceWith(PATHS.menu)
  }

  return (
    <Dialog
      title={t('title')}
      description={t('comeBack', { help: t('help.title') })}
      size="narrow"
      onClose={backToGame}
    >
      <Button look="primary" icon={Play} data-first-focus onClick={resume}>
        {t('resume')}
      </Button>
      <Button icon={SkipForward} onClick={skip}>
        {t('skip')}
      </Button>
      <Button icon={RotateCcw} onClick={restart}>
        {t('restart')}
      </Button>
      <Button icon={Settings} onClick={() => open(SETTINGS_PATH)}>
        {t('settings.title')}
      </Button>
    </Dialog>
  )
}

interface TutorialDialogsProps {
  /** The game's own store, for what must outlast the tutorial. */
  real: AppStore
  finished: boolean
  onRestart: () => void
}

export function TutorialDialogs({ real, finished, onRestart }: TutorialDialogsProps): ReactNode {
  const [location] = useLocation()
  if (finished) {
    return (
      <Provider store={real}>
        {/* At an address of its own, so that the game's keys are off. */}
        <Redirect to={FAREWELL_PATH} replace />
        <Farewell />
      </Provider>
    )
  }
  return (
    <Switch>
      <Route path={PATHS.game} />
      <Route path={PATHS.pause}>
        <Interlude onRestart={onRestart} />
      </Route>
      <Route path={PATHS.recipes}>
        <RecipeBook onClose={backToGame} />
      </Route>
      <Route path={SETTINGS_PATH}>
        <Provider store={real}>
          <DIALOGS.settings onClose={() => closeTo(PATHS.pause)} />
        </Provider>
      </Route>
      <Route path={`${HELP_PATH}/:section?`}>
        <DIALOGS.help onClose={backToGame} />
      </Route>
      <Redirect to={location === FAREWELL_PATH ? PATHS.menu : PATHS.game} replace />
    </Switch>
  )
}
