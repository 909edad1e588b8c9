import { createInstance } from 'i18next'
import content from '../../locales/en/content.json'

const i18n = createInstance()
await i18n.init({ lng: 'en', interpolation: { escapeValue: false } })

/** One of the game's English strings with its numbers put in. */
export const filled = (text: string, values: object): string =>
  i18n.services.interpolator.interpolate(text, values, 'en', {})

export const WORDS = content

export const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 3 })

export const percent = (share: number): string => `${figure(share * 100)}%`

type Cell = string | number

/** Rows as a Markdown table under their keys. */
export function table(rows: readonly Record<string, Cell>[]): string {
  const headings = Object.keys(rows[0] ?? {})
  const line = (cells: Cell[]): string =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`
  return [headings, headings.map(() => '---'), ...rows.map((row) => Object.values(row))].map(line).join('\n')
}
