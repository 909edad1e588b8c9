import { act, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { I18nextProvider } from 'react-i18next'
import { Provider } from 'react-redux'
import { vi } from 'vitest'
import { boot } from '../../../../src/client/app/boot'
import type { Services } from '../../../../src/client/app/services'
import { PANELS } from '../../../../src/client/features/game/panels'
import { ROUND_DIALOGS } from '../../../../src/client/features/game/roundDialogs'
import MatchBoard from '../../../../src/client/features/match/MatchBoard'
import { DIALOGS } from '../../../../src/client/features/menu/dialogs'
import { screening } from '../../../../src/client/features/sound/screening'
import { GAME_NAMESPACES } from '../../../../src/client/platform/i18n'
import { hex } from '../../../../src/lib/hex'
import { towerAt } from '../../../../src/rules/build/towers'
import type { TestMatch } from '../../../support/aMatch'
import { holdFrames, nextFrame } from '../../support/frames'
import { aLoneTab } from '../../support/games'
import { scene } from '../../support/Scene'
import { SlowLink } from './SlowLink'

const FRAME_MS = 250

export const shownAt = (q: number, r: number) => towerAt(scene().board, hex(q, r))
export const shownTick = () => scene().battle?.battle.tick

/** Opens the board of seat 0. The page's clock stands still until the test moves it. */
export async function sitAt(server: TestMatch) {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  history.pushState(null, '', '#/match/ABCDEF')
  holdFrames()
  const { store, i18n } = await boot({ tab: aLoneTab() })
  await Promise.all([
    i18n.loadNamespaces([...GAME_NAMESPACES, 'match', 'online', 'access', 'pours']),
    ...[PANELS.info, ROUND_DIALOGS.recipes, DIALOGS.settings].map(({ preload }) => preload()),
    import('../../support/Scene'),
  ])
  const link = new SlowLink(server, 0)
  const heard = { run: [] as string[], battle: [] as string[], cues: [] as string[] }
  const services = store.dispatch((_dispatch, _getState, own): Services => own)
  services.runEvents.subscribe(({ type }) => heard.run.push(type))
  services.battleEvents.subscribe(({ type }) => heard.battle.push(type))
  screening.cues.subscribe(([name]) => heard.cues.push(name))

  await act(async () => {
    render(
      <StrictMode>
        <Provider store={store}>
          <I18nextProvider i18n={i18n}>
            <MatchBoard link={link} results={<p>The results</p>} />
          </I18nextProvider>
        </Provider>
      </StrictMode>,
    )
  })
  await screen.findByLabelText('island')
  act(() => nextFrame(0))

  /** Frames are drawn here, and nothing comes from the server. */
  function draw(seconds: number): void {
    act(() => {
      for (let passed = 0; passed < seconds * 1000; passed += FRAME_MS) {
        now += FRAME_MS
        nextFrame(FRAME_MS / 1000)
      }
    })
  }

  /** Whole seconds pass on both sides, with a pulse after each. */
  function live(seconds: number): void {
    for (let second = 0; second < seconds; second++) {
      draw(1)
      server.pass(1000)
    }
  }

  return { link, real: store, heard, draw, live, stall: (seconds: number) => (now += seconds * 1000) }
}
