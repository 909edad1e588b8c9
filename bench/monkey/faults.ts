import { readdirSync, readFileSync } from 'node:fs'
import type { ConsoleMessage } from '@playwright/test'
import { LANGUAGES } from '../../src/client/platform/i18n'

export interface Fault {
  kind: 'pageError' | 'consoleError' | 'crashScreen' | 'text' | 'blank' | 'hang' | 'loss' | 'halt'
  detail: string
}

/** One after which a leg cannot go on. */
export class FatalFault extends Error {
  constructor(readonly fault: Fault) {
    super(fault.detail)
  }
}

type Texts = Record<string, Record<string, string> | undefined>

const textsOf = (language: string, file: string): Texts =>
  JSON.parse(readFileSync(`locales/${language}/${file}`, 'utf8')) as Texts

const CRASH_TEXTS = LANGUAGES.flatMap((language) => {
  const { crash } = textsOf(language, 'entry.json')
  const [ui, sand] = [textsOf(language, 'ui.json'), textsOf(language, 'sand.json')]
  return [crash?.title, crash?.notLoaded, ui.graphics?.title, sand.trouble?.title].filter((text) => text !== undefined)
})

const SECTIONS = readdirSync('locales/en').flatMap((file) => Object.keys(textsOf('en', file)))

/** A key in place of its text, a gap left unfilled, or a value that is none. Russian spells NaN out. */
const BAD_TEXT = new RegExp(
  [
    String.raw`\b(${SECTIONS.join('|')})\.(?!json)[a-zA-Z][\w.]*`,
    String.raw`\{\{[a-z]\w*`,
    String.raw`NaN|не\sчисло|undefined|Infinity|\bnull\b|\[object |Invalid Date`,
  ].join('|'),
)

export function textFaults(text: string): Fault[] {
  const crash = CRASH_TEXTS.find((each) => text.includes(each))
  if (crash) return [{ kind: 'crashScreen', detail: crash }]
  const line = text.split('\n').find((each) => BAD_TEXT.test(each))
  return line ? [{ kind: 'text', detail: line }] : []
}

/** The browser logs every request that is refused, such as for a code that no match has. */
export const isConsoleFault = (message: ConsoleMessage): boolean =>
  message.type() === 'error' && !(message.location().url.includes('/api/') && /status of 4\d\d/.test(message.text()))
