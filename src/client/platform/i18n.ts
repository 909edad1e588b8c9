import { createInstance, type i18n } from 'i18next'
import resourcesToBackend from 'i18next-resources-to-backend'
import type access from '../../../locales/en/access.json'
import type account from '../../../locales/en/account.json'
import type content from '../../../locales/en/content.json'
import type daily from '../../../locales/en/daily.json'
import type entry from '../../../locales/en/entry.json'
import type help from '../../../locales/en/help.json'
import type match from '../../../locales/en/match.json'
import type online from '../../../locales/en/online.json'
import type pond from '../../../locales/en/pond.json'
import type pours from '../../../locales/en/pours.json'
import type profile from '../../../locales/en/profile.json'
import type ranks from '../../../locales/en/ranks.json'
import type replay from '../../../locales/en/replay.json'
import type sand from '../../../locales/en/sand.json'
import type tips from '../../../locales/en/tips.json'
import type tutorial from '../../../locales/en/tutorial.json'
import type ui from '../../../locales/en/ui.json'
import { numberFormat } from './numberFormat'

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

/** The menu needs only `entry`. These follow it, and any other is loaded by the feature that speaks it. */
export const GAME_NAMESPACES = ['ui', 'content', 'profile'] as const

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui'
    fallbackNS: 'entry'
    resources: {
      account: typeof account
      daily: typeof daily
      ranks: typeof ranks
      entry: typeof entry
      help: typeof help
      match: typeof match
      online: typeof online
      pond: typeof pond
      pours: typeof pours
      sand: typeof sand
      tips: typeof tips
      tutorial: typeof tutorial
      ui: typeof ui
      access: typeof access
      content: typeof content
      profile: typeof profile
      replay: typeof replay
    }
  }
}

/** The first of the browser's languages that the game speaks. */
function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split('-')[0] === language))
  return spoken[0] ?? 'en'
}

export const languageOf = (choice: Language | 'auto'): Language => (choice === 'auto' ? browserLanguage() : choice)

/** Downloads a language without switching to it, and tells whether all of it came. */
export async function loadLanguage(instance: i18n, language: Language): Promise<boolean> {
  const inUse = [instance.options.ns ?? []].flat()
  await instance.reloadResources(language, inUse)
  return inUse.every((namespace) => instance.hasResourceBundle(language, namespace))
}

export async function createI18n(language: Language | 'auto'): Promise<i18n> {
  const instance = createInstance()
  instance.use(resourcesToBackend((lng: string, ns: string) => import(`../../../locales/${lng}/${ns}.json`)))
  instance.on('languageChanged', (lng) => (document.documentElement.lang = lng))
  await instance.init({
    lng: languageOf(language),
    // A test keeps the languages complete, so only one is ever downloaded.
    fallbackLng: false,
    ns: ['entry'],
    defaultNS: 'ui',
    fallbackNS: 'entry',
    // So that a match can reword the game screen.
    react: { nsMode: 'fallback' },
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  })
  instance.services.formatter?.add('number', (value: number, lng, options: Intl.NumberFormatOptions) =>
    // Russian would get "40 %" here, beside the "40%" of the gauges and tables.
    numberFormat(lng, options).format(value).replace(/\s%/, '%'),
  )
  return instance
}
