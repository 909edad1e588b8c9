import type { i18n } from 'i18next'
import { followRuns } from '../features/profile/followRuns'
import { keepProfileStored, restoreProfile } from '../features/profile/storedProfile'
import { keepAutosaving } from '../features/saves/autosave'
import { restoreAutosave } from '../features/saves/restoreAutosave'
import { tabOusted } from '../features/saves/savesSlice'
import { keepSettings, storedSettings, styleBy } from '../features/settings/storedSettings'
import { createI18n } from '../platform/i18n'
import { openSaveShelf } from '../platform/saveShelf'
import { claimTab } from '../platform/tabClaim'
import { createEmitter } from './emitter'
import type { Services } from './services'
import { createStore, type AppStore } from './store'

export interface Booted {
  store: AppStore
  i18n: i18n
}

/** Everything that comes before the first screen: the settings, the language, the last run and the profile. */
export async function boot(overrides: Partial<Services> = {}): Promise<Booted> {
  const settings = storedSettings()
  styleBy(settings)
  const services: Services = {
    shelf: overrides.shelf ?? openSaveShelf(),
    tab: overrides.tab ?? claimTab(),
    runEvents: createEmitter(),
    battleEvents: createEmitter(),
  }
  const { store, listen } = createStore(services, { settings })
  services.tab.onOusted(() => store.dispatch(tabOusted()))

  const [i18n] = await Promise.all([
    createI18n(settings.language),
    store.dispatch(restoreAutosave()),
    store.dispatch(restoreProfile()),
  ])
  keepAutosaving(listen)
  followRuns(listen)
  keepProfileStored(listen)
  keepSettings(listen, i18n)
  return { store, i18n }
}
