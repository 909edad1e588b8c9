import type { i18n } from 'i18next'
import type { Listen } from '../../app/store'
import { browserLanguage } from '../../platform/i18n'
import { noticed } from '../notices/noticesSlice'
import { settingsSchema, settingsSlice, type Settings } from './settingsSlice'

const KEY = 'tanabata.settings'

export function storedSettings(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'))
  } catch {
    return settingsSlice.getInitialState()
  }
}

/** Stores the settings whenever they change, and keeps the language in step with them. */
export function keepSettings(listen: Listen, i18n: i18n): void {
  listen({
    predicate: (_, state, before) => state.settings !== before.settings,
    effect: async (_, api) => {
      const { settings } = api.getState()
      try {
        localStorage.setItem(KEY, JSON.stringify(settings))
      } catch {
        api.dispatch(noticed({ type: 'settingsNotStored' }))
      }
      await i18n.changeLanguage(settings.language === 'auto' ? browserLanguage() : settings.language)
    },
  })
}
