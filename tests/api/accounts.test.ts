import { expect, it } from 'vitest'
import { cleanEmail, tokenIn } from '../../src/api/accounts'

const TOKEN = '0123456789abcdef0123456789abcdef'
const LINK = `https://game.example.org/#/sign-in/${TOKEN}`

it.each([
  ['a link', LINK],
  ['a token', ` ${TOKEN}\n`],
  ['capitals', `\uFEFF${LINK.toUpperCase()}`],
  ['a broken line', `${LINK.slice(0, 50)}\r\n ${LINK.slice(50)}`],
  ['brackets', `<${LINK}>.`],
  ['a whole mail', `Open this link.\r\n\r\n${LINK}\r\n\r\nAnd be quick.`],
])('finds the token in %s', (_, pasted) => expect(tokenIn(pasted)).toBe(TOKEN))

it('finds none in a link that is cut short, or in another one', () => {
  expect([LINK.slice(0, -1), `https://game.example.org/#/match/${TOKEN}`, ''].map(tokenIn)).toEqual(
    Array(3).fill(undefined),
  )
})

it('cleans a pasted email, and knows what is none', () => {
  expect(cleanEmail("\uFEFF O'Hana+Game@Example.ORG\u200B\r\n")).toBe("o'hana+game@example.org")
  const bad = ['hana@example', 'ha na@example.org', '<b>@example.org', `${'a'.repeat(243)}@example.org`]
  expect(bad.filter(cleanEmail)).toEqual([])
})
