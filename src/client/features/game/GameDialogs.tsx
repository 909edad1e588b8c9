import type { ReactNode } from 'react'
import { Redirect, Route, Switch } from 'wouter'
import { closeTo, PATHS } from '../../app/navigation'
import { sharedDialogRoutes } from '../menu/sharedDialogs'
import { RecipeBook } from '../recipes/RecipeBook'
import { PauseDialog } from './PauseDialog'
import { RunSummary } from './RunSummary'

const backToGame = (): void => closeTo(PATHS.game)

/** Each has an address of its own, so Back closes it and a reload returns to it. */
export function GameDialogs({ ended }: { ended: boolean }): ReactNode {
  return (
    <Switch>
      <Route path={PATHS.game}>{ended && <RunSummary />}</Route>
      <Route path={PATHS.pause}>
        <PauseDialog onClose={backToGame} />
      </Route>
      <Route path={PATHS.recipes}>
        <RecipeBook onClose={backToGame} />
      </Route>
      {sharedDialogRoutes(PATHS.pause)}
      <Redirect to={PATHS.game} replace />
    </Switch>
  )
}
