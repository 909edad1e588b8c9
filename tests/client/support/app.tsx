import { act, cleanup, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { App } from '../../../src/client/app/App'
import { boot } from '../../../src/client/app/boot'
import type { Services } from '../../../src/client/app/services'
import type { AppState, AppStore } from '../../../src/client/app/store'
import { PANELS } from '../../../src/client/features/game/panels'
import { ROUND_DIALOGS } from '../../../src/client/features/game/roundDialogs'
import { DIALOGS } from '../../../src/client/features/menu/dialogs'
import { runOpened } from '../../../src/client/features/run/runActions'
import { selectRun } from '../../../src/client/features/run/runSelectors'
import { GAME_NAMESPACES } from '../../../src/client/platform/i18n'
import { openSaveShelf } from '../../../src/client/platform/saveShelf'
import { required } from '../../../src/lib/required'
import type { Run } from '../../../src/rules/run'
import type { TestRun } from '../../support/aRun'
import { holdFrames } from './frames'
import { aLoneTab, gameOf } from './games'

let store: AppStore | undefined

export const state = (): AppState => required(store, 'app').getState()
export const run = (): Run => selectRun(state())
export const address = (): string => location.hash.slice(1)

/** A read waits for the writes before it. */
const writesDone = (): Promise<unknown> => openSaveShelf().read('')

/** Boots the real app at the present address, on whatever the browser has stored. */
export async function openApp(services: Partial<Services> = {}, built?: TestRun): Promise<void> {
  holdFrames()
  const app = await boot({ tab: aLoneTab(), ...services })
  await Promise.all([
    app.i18n.loadNamespaces([...GAME_NAMESPACES, 'help', 'pours', 'access']),
    ...Object.values({ ...DIALOGS, ...ROUND_DIALOGS, ...PANELS }).map(({ preload }) => preload()),
  ])
  store = app.store
  if (built) store.dispatch(runOpened(gameOf(built)))
  await act(async () => {
    render(
      <StrictMode>
        <App {...app} />
      </StrictMode>,
    )
    await import('../../../src/client/features/game/GameScreen')
    await import('../../../src/client/features/menu/Backdrop')
    await import('../../../src/client/app/Toasts')
    await import('./Scene')
  })
}

/** Opens a hand-built run on the game screen, as if the player had come from the menu. */
export async function openRun(built: TestRun, services: Partial<Services> = {}): Promise<void> {
  history.pushState(null, '', '#/game')
  await openApp(services, built)
  await screen.findByLabelText('island')
  await act(writesDone)
}

export async function reload(): Promise<void> {
  cleanup()
  await writesDone()
  await openApp()
}

export const goBack = (): Promise<unknown> =>
  act(
    () =>
      new Promise((resolve) => {
        addEventListener('hashchange', resolve, { once: true })
        history.back()
      }),
  )
