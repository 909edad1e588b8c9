import { createInstance, type i18n } from 'i18next'
import resourcesToBackend from 'i18next-resources-to-backend'
import type content from '../../../locales/en/content.json'
import type profile from '../../../locales/en/profile.json'
import type replay from '../../../locales/en/replay.json'
import type ui from '../../../locales/en/ui.json'

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

const NAMESPACES = ['ui', 'content', 'profile', 'replay']

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui'
    resources: { ui: typeof ui; content: typeof content; profile: typeof profile; replay: typeof replay }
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
  await instance.reloadResources(language, NAMESPACES)
  return NAMESPACES.every((namespace) => instance.hasResourceBundle(language, namespace))
}

export async function createI18n(language: Language | 'auto'): Promise<i18n> {
  const instance = createInstance()
  instance.use(resourcesToBackend((lng: string, ns: string) => import(`../../../locales/${lng}/${ns}.json`)))
  instance.on('languageChanged', (lng) => (document.documentElement.lang = lng))
  await instance.init({
    lng: languageOf(language),
    // A test keeps the languages complete, so only one is ever downloaded.
    fallbackLng: false,
    ns: NAMESPACES,
    defaultNS: 'ui',
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  })
  return instance
}
