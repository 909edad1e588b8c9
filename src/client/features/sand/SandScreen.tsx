import type { ReactNode } from 'react'
import { Redirect, Route, Switch, useRoute } from 'wouter'
import { closeTo, PATHS } from '../../app/navigation'
import { DIALOGS } from '../menu/dialogs'
import { useDriver } from './engine/useDriver'
import { useSandKeys } from './input/useSandKeys'
import { JournalDialog } from './journal/JournalDialog'
import { ControlsDialog } from './panels/ControlsDialog'
import { SandBar } from './panels/SandBar'
import { Toolbox } from './panels/Toolbox'
import styles from './Sand.module.css'
import { ScenesDialog } from './scenes/ScenesDialog'
import { useKeptScene } from './scenes/useKeptScene'
import { Stage } from './view/Stage'

const closeDialog = (): void => closeTo(PATHS.sand)

export default function SandScreen(): ReactNode {
  const covered = !useRoute(PATHS.sand)[0]
  const driver = useDriver(covered)
  useKeptScene(driver)
  useSandKeys(driver, !covered)

  return (
    <main className={styles.screen} data-sand>
      <SandBar driver={driver} />
      <Stage driver={driver} covered={covered} />
      <Toolbox driver={driver} />
      <Switch>
        <Route path={PATHS.sand} />
        <Route path={`${PATHS.sand}/scenes/:section?`}>
          <ScenesDialog sand={driver} onClose={closeDialog} />
        </Route>
        <Route path={`${PATHS.sand}/journal/:section?`}>
          <JournalDialog onClose={closeDialog} />
        </Route>
        <Route path={`${PATHS.sand}/controls`}>
          <ControlsDialog onClose={closeDialog} />
        </Route>
        <Route path={`${PATHS.sand}/settings`}>
          <DIALOGS.settings onClose={closeDialog} />
        </Route>
        <Redirect to={PATHS.sand} replace />
      </Switch>
    </main>
  )
}
