import { createInstance, type i18n } from 'i18next'
import resourcesToBackend from 'i18next-resources-to-backend'
import type content from '../../../locales/en/content.json'
import type ui from '../../../locales/en/ui.json'

export const LANGUAGES = ['en', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'ui'
    resources: { ui: typeof ui; content: typeof content }
  }
}

/** The first of the browser's languages that the game speaks. */
export function browserLanguage(): Language {
  const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split('-')[0] === language))
  return spoken[0] ?? 'en'
}

export async function createI18n(language: Language | 'auto'): Promise<i18n> {
  const instance = createInstance()
  instance.use(resourcesToBackend((lng: string, ns: string) => import(`../../../locales/${lng}/${ns}.json`)))
  instance.on('languageChanged', (lng) => (document.documentElement.lang = lng))
  await instance.init({
    lng: language === 'auto' ? browserLanguage() : language,
    // A test keeps the languages complete, so only one is ever downloaded.
    fallbackLng: false,
    ns: ['ui', 'content'],
    defaultNS: 'ui',
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  })
  return instance
}
