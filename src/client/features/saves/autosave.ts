import { isAnyOf } from '@reduxjs/toolkit'
import type { Listen } from '../../app/store'
import type { Shelved } from '../../platform/saveShelf'
import { battleProgressed } from '../battle/battleSlice'
import { runChanged, runOpened } from '../run/runActions'
import { selectSavedGame } from '../run/runSelectors'
import { KEYS } from './keys'
import { putAutosaveAside } from './restoreAutosave'
import { autosaveRiskSet, storageRecovered } from './savesSlice'
import { shelved, withShelf } from './withShelf'

const MID_WAVE_EVERY_MS = 2000

/** Saves after every change to the run, every two seconds of a wave, and whenever the wave is paused. */
export function keepAutosaving(listen: Listen): void {
  let latest: Shelved | undefined
  /** Shared by the saves that wait for it, which keeps them in order. */
  let rescue: Promise<void> | undefined

  listen({
    matcher: isAnyOf(runOpened, runChanged, battleProgressed),
    effect: async (action, api) => {
      // What this tab saved before is no backup of a run that came from elsewhere.
      if (runOpened.match(action)) latest = undefined
      const state = api.getState()
      const game = selectSavedGame(state)
      const recently = latest !== undefined && Date.now() - latest.savedAt < MID_WAVE_EVERY_MS
      const canWait = battleProgressed.match(action) && !state.battle.paused && recently
      if (!game || canWait || state.saves.ousted) return

      const save = shelved(game)
      const backup = latest ?? save
      latest = save
      const written = await api.dispatch(
        withShelf(async (shelf) => {
          if (state.saves.autosaveAtRisk) {
            await (rescue ??= putAutosaveAside(shelf).finally(() => (rescue = undefined)))
            api.dispatch(autosaveRiskSet(false))
          }
          await shelf.write([KEYS.autosave, save], [KEYS.backup, backup])
        }),
      )
      if (written && api.getState().saves.trouble) api.dispatch(storageRecovered())
    },
  })
}
