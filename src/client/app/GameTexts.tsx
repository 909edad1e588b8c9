import type { FlatNamespace } from 'i18next'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_NAMESPACES } from '../platform/i18n'

interface GameTextsProps {
  /** A feature's own texts. */
  also?: FlatNamespace
  children: ReactNode
}

/** Holds its children back until the texts that the menu can do without have come. Throws if they never do. */
export function GameTexts({ also, children }: GameTextsProps): ReactNode {
  const namespaces = also ? ([...GAME_NAMESPACES, also] as const) : GAME_NAMESPACES
  const { i18n } = useTranslation(namespaces)
  const missing = namespaces.find((namespace) => !i18n.hasResourceBundle(i18n.language, namespace))
  if (missing) throw new Error(`The "${missing}" texts could not be downloaded`)
  return children
}
