import type { ReactNode } from 'react'
import { Redirect, Route, Switch } from 'wouter'
import { isCampaign } from '../../../rules/mode'
import { useAppSelector } from '../../app/hooks'
import { closeTo, PATHS } from '../../app/navigation'
import { sharedDialogRoutes } from '../menu/sharedDialogs'
import { selectRun } from '../run/runSelectors'
import { Finale } from './Finale'
import { REPORT_PATH, SHOP_PATH } from './gamePaths'
import { PauseDialog } from './PauseDialog'
import { ROUND_DIALOGS } from './roundDialogs'
import { useJustWon } from './useJustWon'

const backToGame = (): void => closeTo(PATHS.game)

/** Each has an address of its own, so Back closes it and a reload returns to it. */
export function GameDialogs({ ended }: { ended: boolean }): ReactNode {
  const campaign = useAppSelector((state) => isCampaign(selectRun(state)))
  const [justWon, celebrated] = useJustWon()
  return (
    <Switch>
      <Route path={PATHS.game}>{ended && <Finale justWon={justWon} onCelebrated={celebrated} />}</Route>
      <Route path={PATHS.pause}>
        <PauseDialog onClose={backToGame} />
      </Route>
      <Route path={PATHS.recipes}>
        <ROUND_DIALOGS.recipes onClose={backToGame} />
      </Route>
      <Route path={REPORT_PATH}>
        <ROUND_DIALOGS.report onClose={backToGame} />
      </Route>
      {campaign && (
        <Route path={SHOP_PATH}>
          <ROUND_DIALOGS.shop onClose={backToGame} />
        </Route>
      )}
      {sharedDialogRoutes(PATHS.pause)}
      <Redirect to={PATHS.game} replace />
    </Switch>
  )
}
