import { CODE } from '../../../match/protocol'
import { PATHS } from '../../app/navigation'

export type CodeProblem = { problem: 'empty' | 'link' | 'length' } | { problem: 'letter'; letter: string }

/** What someone with a Russian keyboard types for the signs that they see. */
const LOOK_ALIKES = { typed: 'АВСЕНКМРТХУЗ', meant: 'ABCEHKMPTXY3' }

const IN_LINK = new RegExp(`${PATHS.match}/([\\p{L}\\d-]+)`, 'iu')

/** Reads a match's code as people type it, or from a link to the match. */
export function readCode(text: string): string | CodeProblem {
  const linked = IN_LINK.exec(text)?.[1]
  if (linked === undefined && text.includes('://')) return { problem: 'link' }
  const letters = [...(linked ?? text).toUpperCase().replace(/[^\p{L}\d]/gu, '')].map(
    (letter) => LOOK_ALIKES.meant[LOOK_ALIKES.typed.indexOf(letter)] ?? letter,
  )
  if (letters.length === 0) return { problem: 'empty' }
  if (letters.length !== CODE.length) return { problem: 'length' }
  const letter = letters.find((each) => !CODE.alphabet.includes(each))
  return letter === undefined ? letters.join('') : { problem: 'letter', letter }
}

export const matchPath = (code: string): string => `${PATHS.match}/${code}`

/** In two halves, to be read aloud. */
export const spacedCode = (code: string): string => `${code.slice(0, CODE.length / 2)} ${code.slice(CODE.length / 2)}`
