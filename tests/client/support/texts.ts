import type { i18n } from 'i18next'
import { createI18n, GAME_NAMESPACES, type Language } from '../../../src/client/platform/i18n'

export async function gameTexts(language: Language): Promise<i18n> {
  const instance = await createI18n(language)
  await instance.loadNamespaces(GAME_NAMESPACES)
  return instance
}
