import { ONLINE_LIMITS } from './limits'
import { denied, type Denied } from './refusals'

/** Control codes, halves of characters, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFEFF]/gu

/** A character may carry marks and joiners, but not so many that it towers over the page. */
const UNITS_PER_CHARACTER = 4

/** A name as it is stored and shown. Anything printable is allowed, since a name is only ever text. */
export function cleanName(typed: string): string | Denied {
  const name = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').replace(/ +/g, ' ').trim().normalize()
  const most = ONLINE_LIMITS.nameLength
  if (name.length > most * UNITS_PER_CHARACTER || [...new Intl.Segmenter().segment(name)].length > most) {
    return denied({ code: 'nameTooLong', most })
  }
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) ? name : denied({ code: 'nameEmpty' })
}

/** Numbers a name that somebody else at the table has: "Sam 2". A long one gives up its end to the number. */
export function distinctName(name: string, taken: readonly string[]): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
  const stem = characters
    .slice(0, ONLINE_LIMITS.nameLength - ' 2'.length)
    .join('')
    .trimEnd()
  const isTaken = (tried: string): boolean => taken.some((other) => other.toLowerCase() === tried.toLowerCase())
  let distinct = name
  for (let number = 2; isTaken(distinct); number++) distinct = `${stem} ${number}`
  return distinct
}
