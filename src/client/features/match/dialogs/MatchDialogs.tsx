import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Redirect, Route, Switch } from 'wouter'
import { closeTo, PATHS, replaceWith } from '../../../app/navigation'
import { Confirm } from '../../../ui/Confirm'
import { HELP_PATH, REPORT_PATH, SHOP_PATH } from '../../game/gamePaths'
import { ROUND_DIALOGS } from '../../game/roundDialogs'
import { DIALOGS } from '../../menu/dialogs'
import { useLink } from '../../online/useLink'
import { viewIn } from '../follow/showing'
import { useMatch, useShown } from '../matchContext'
import { MatchMenu } from './MatchMenu'
import { OutDialog } from './OutDialog'
import { OUT_PATH, SETTINGS_PATH, SURRENDER_PATH } from './paths'

const backToGame = (): void => closeTo(PATHS.game)
const backToMenu = (): void => closeTo(PATHS.pause)

/** None of them stops the match. */
export function MatchDialogs(): ReactNode {
  const { t } = useTranslation('match')
  const { link, follower, seat, coop } = useMatch()
  const report = useLink(link, (state) => viewIn(state).report)
  const shown = useShown(follower)
  // The battle that puts a player out is seen to its end first.
  const out = report !== undefined && (coop || shown.seat !== seat || !shown.battle)
  useEffect(() => {
    if (out) replaceWith(OUT_PATH)
  }, [out])

  return (
    <Switch>
      <Route path={PATHS.game} />
      <Route path={PATHS.pause}>
        <MatchMenu onClose={backToGame} />
      </Route>
      <Route path={PATHS.recipes}>
        <ROUND_DIALOGS.recipes onClose={backToGame} />
      </Route>
      <Route path={REPORT_PATH}>
        <ROUND_DIALOGS.report onClose={backToGame} />
      </Route>
      <Route path={SHOP_PATH}>
        <ROUND_DIALOGS.shop onClose={backToGame} />
      </Route>
      <Route path={SETTINGS_PATH}>
        <DIALOGS.settings onClose={backToMenu} />
      </Route>
      <Route path={`${HELP_PATH}/:section?`}>
        <DIALOGS.help onClose={backToMenu} />
      </Route>
      <Route path={SURRENDER_PATH}>
        {!report && (
          <Confirm
            title={t('surrender.title')}
            text={t(coop ? 'surrender.coop' : 'surrender.survivor')}
            action={t('surrender.action')}
            onConfirm={() => link.request({ type: 'surrender' })}
            onClose={() => replaceWith(PATHS.game)}
          />
        )}
      </Route>
      {report && (
        <Route path={OUT_PATH}>
          <OutDialog report={report} onClose={backToGame} />
        </Route>
      )}
      <Redirect to={PATHS.game} replace />
    </Switch>
  )
}
