import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_NAMESPACES } from '../platform/i18n'

/** Holds its children back until the texts that the menu can do without have come. Throws if they never do. */
export function GameTexts({ children }: { children: ReactNode }): ReactNode {
  const { i18n } = useTranslation(GAME_NAMESPACES)
  const missing = GAME_NAMESPACES.find((namespace) => !i18n.hasResourceBundle(i18n.language, namespace))
  if (missing) throw new Error(`The "${missing}" texts could not be downloaded`)
  return children
}
