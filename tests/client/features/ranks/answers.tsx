import { render } from '@testing-library/react'
import type { ReactNode } from 'react'
import { I18nextProvider } from 'react-i18next'
import { vi } from 'vitest'
import type { Language } from '../../../../src/client/platform/i18n'
import { gameTexts } from '../../support/texts'

/** Answers the paths in `answers`, which a test may go on to change. Any other goes where it would have. */
export function answer(answers: Record<string, object>): Record<string, object> {
  const otherwise = fetch
  vi.stubGlobal('fetch', async (path: string, init: RequestInit) =>
    path in answers ? Response.json(answers[path]) : otherwise(path, init),
  )
  return answers
}

export async function show(panel: ReactNode, language: Language = 'en'): Promise<void> {
  const i18n = await gameTexts(language)
  await i18n.loadNamespaces(['online', 'ranks'])
  render(<I18nextProvider i18n={i18n}>{panel}</I18nextProvider>)
}

/** Without the marks that isolate names. */
export const textsOf = (elements: HTMLElement[]): string[] =>
  elements.map(({ textContent }) =>
    textContent
      .replace(/[\u2068\u2069]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  )
