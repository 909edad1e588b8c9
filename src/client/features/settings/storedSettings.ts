import type { i18n } from 'i18next'
import type { Listen } from '../../app/store'
import { languageOf, loadLanguage } from '../../platform/i18n'
import { localText, recordIn } from '../../platform/webStorage'
import { noticed } from '../notices/noticesSlice'
import { settingsSchema, type Settings } from './settingsSlice'

const stored = localText('tanabata.settings')

export const storedSettings = (): Settings => recordIn(stored.read(), settingsSchema)

/** The style sheets take the interface's size and motion from the page's root. */
export function styleBy({ scale, motion }: Settings): void {
  const { style, dataset } = document.documentElement
  style.setProperty('--scale', String(Number(scale) / 100))
  dataset.motion = motion
}

/** Stores the settings whenever they change, and keeps the language in step with them. */
export function keepSettings(listen: Listen, i18n: i18n): void {
  listen({
    predicate: (_, state, before) => state.settings !== before.settings,
    effect: (_, api) => {
      const { settings } = api.getState()
      styleBy(settings)
      if (!stored.write(JSON.stringify(settings))) api.dispatch(noticed({ type: 'settingsNotStored' }))
    },
  })
  listen({
    predicate: (_, state, before) => state.settings.language !== before.settings.language,
    effect: async (_, api) => {
      // An earlier choice that is still downloading must not arrive after this one.
      api.cancelActiveListeners()
      const language = languageOf(api.getState().settings.language)
      if (await api.pause(loadLanguage(i18n, language))) await i18n.changeLanguage(language)
      else api.dispatch(noticed({ type: 'languageNotLoaded' }))
    },
  })
}
